#include "core/store/dataset_table.h"
#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "core/store/hdf5_reader.h"

namespace reclab {

namespace {

std::vector<std::string> choose(const hdf5::Reader& file, const std::string& wanted) {
  std::vector<std::string> all;
  for (const std::string& path : file.datasets_below("")) {
    if ((file.holds_numbers("/" + path) || !file.fields("/" + path).empty()) &&
        !file.shape("/" + path).empty())
      all.push_back("/" + path);
  }
  if (all.empty()) throw InputError(TR("it holds no dataset of plain numbers."));
  const std::string named = wanted.starts_with('/') || wanted.empty() ? wanted : "/" + wanted;
  std::vector<std::string> chosen;
  std::ranges::copy_if(all, std::back_inserter(chosen), [&](const std::string& path) {
    return (path + "/").starts_with(named == "/" ? named : named + "/");
  });
  // Trials come first, and share a list of times.
  std::ranges::stable_partition(chosen,
                                [&](const std::string& path) { return file.shape(path).size() == 3; });
  const auto same_length = [&](const std::string& path) {
    const Shape first = file.shape(chosen.front());
    if (first.size() == 3) return path == chosen.front() || file.shape(path) == Shape{first[1]};
    return file.shape(path).size() <= 2 && file.shape(path)[0] == first[0];
  };
  if (chosen.size() == 1 || (!chosen.empty() && std::ranges::all_of(chosen, same_length))) return chosen;
  all.resize(std::min<size_t>(all.size(), 12));
  throw InputError(TR("set data.dataset to one of its datasets, or to a group of equally long ones: %1.")
                       .arg(fmt::format("{}", fmt::join(all, ", "))));
}

void add_dataset(const hdf5::Reader& file, const std::string& path, const std::string& field, bool alone,
                 DataTable& table) {
  const Shape shape = file.shape(path);
  const int64_t channels = shape.size() > 1 ? shape.back() : 1;
  if (shape.size() > 3 || std::cmp_greater(channels + table.columns.size(), kMostTableColumns) ||
      element_count(shape) == 0) {
    throw InputError(TR("%1 has the shape [%2]. It must be [time], [time, channel] or [trial, time, "
                        "channel], with 1 to %3 channels.")
                         .arg(path)
                         .arg(fmt::format("{}", fmt::join(shape, ", ")))
                         .arg(kMostTableColumns));
  }
  const int64_t own_rows = element_count(shape) / channels;
  const int64_t rows = std::max(own_rows, std::ssize(table.row_numbers));
  if (rows * (channels + std::ssize(table.columns)) > kMostTableCells)
    throw InputError(TR("%1 holds more numbers than the limit of %2.").arg(path).arg(kMostTableCells));
  const std::vector<double> values = file.numbers(path, field);
  std::string stem = field.empty() ? path.substr(path.rfind('/') + 1) : field;
  std::ranges::replace(stem, ',', ';');
  for (int64_t channel = 0; channel < channels; ++channel) {
    Column& column = table.columns.emplace_back(
        Column{shape.size() == 1 ? stem : fmt::format("{} {}", alone ? "column" : stem, channel + 1)});
    column.values.resize(rows);
    for (int64_t row = 0; row < rows; ++row) {
      const double value = values[row % own_rows * channels + channel];
      column.values[row] = std::isfinite(value) ? value : NAN;
    }
  }
  if (table.rows() > 0) return;
  const int64_t length = shape.size() == 3 ? shape[1] : rows;
  table.row_numbers.resize(rows);
  for (int64_t row = 0; row < rows; ++row) table.row_numbers[row] = static_cast<int32_t>(row % length + 1);
  for (int64_t trial = 1; shape.size() == 3 && trial <= shape[0]; ++trial)
    table.parts.push_back({fmt::format("trial {}", trial), static_cast<size_t>(trial * length)});
}

}  // namespace

DataTable read_dataset_table(std::string_view bytes, const std::string& name, const std::string& dataset) {
  try {
    hdf5::Reader file(bytes);
    file.survey({}, hdf5::Reader::Links::PassOver);
    const std::vector<std::string> paths = choose(file, dataset);
    DataTable table{.name = name};
    for (const std::string& path : paths) {
      for (const std::string& field :
           file.holds_numbers(path) ? std::vector<std::string>(1) : file.fields(path))
        add_dataset(file, path, field, paths.size() == 1 && field.empty(), table);
    }
    return table;
  } catch (const Error& error) {
    throw InputError(TR("Cannot read %1: %2").arg(name).arg(error.message()));
  }
}

}  // namespace reclab
