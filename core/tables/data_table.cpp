#include "core/tables/data_table.h"
#include <algorithm>
#include <cmath>
#include <future>
#include "core/data/decoders.h"
#include "core/data/idx_file.h"
#include "core/figure/memo.h"
#include "core/files/files.h"
#include "core/text/lookup.h"

namespace reclab {

namespace {

namespace fs = std::filesystem;

std::string key_of(std::string_view name) {
  std::string key = lower_case(name);
  std::ranges::replace(key, ',', ';');
  std::erase_if(key, [](char letter) { return letter == ' ' || letter == '"' || letter == '\''; });
  return key;
}

DataTable read_one(const fs::path& path, const TableDialect& dialect) {
  const std::string bytes = read_file(path, kMostTableBytes);
  auto checksum = std::async(std::launch::async, sha256_of, std::string_view(bytes));
  const std::string name = path.filename().string();
  DataTable table = bytes.starts_with("\x89HDF") ? decoders().dataset(bytes, name, dialect.dataset)
                                                 : read_delimited(bytes, name, dialect);
  table.checksum = checksum.get();
  return table;
}

void append(Column& to, const Column& more) {
  if (to.problem.empty()) to.problem = more.problem;
  std::vector<double> places;
  places.reserve(more.words.size());
  for (const std::string& word : more.words) {
    places.push_back(static_cast<double>(std::ranges::find(to.words, word) - to.words.begin()));
    if (places.back() == static_cast<double>(to.words.size())) to.words.push_back(word);
  }
  for (const double value : more.values)
    to.values.push_back(places.empty() || std::isnan(value) ? value : places[static_cast<size_t>(value)]);
}

DataTable read_folder(const fs::path& folder, const std::vector<fs::path>& files,
                      const TableDialect& dialect) {
  DataTable all{.name = folder.filename().string()};
  for (const fs::path& file : files) {
    DataTable one = read_one(file, dialect);
    if (!one.parts.empty())
      throw InputError(TR("%1 holds trials of its own, so name it in place of its folder.").arg(one.name));
    if (all.parts.empty()) {
      for (const Column& column : one.columns)
        all.columns.push_back({column.name, column.named, column.kind});
    }
    for (Column& column : all.columns) {
      const auto same = std::ranges::find_if(
          one.columns, [&](const Column& own) { return same_name(own.name, column.name); });
      if (same != one.columns.end() && same->kind == column.kind) {
        append(column, *same);
      } else {
        append(column, {.values = std::vector<double>(one.rows(), NAN),
                        .problem = TR("%1 has no column \"%2\" like that of %3.")
                                       .arg(one.name)
                                       .arg(column.name)
                                       .arg(files.front().filename().string())});
      }
    }
    all.row_numbers.insert(all.row_numbers.end(), one.row_numbers.begin(), one.row_numbers.end());
    all.parts.push_back({one.name, all.rows()});
    all.checksum += one.name + one.checksum;
    all.notes.insert(all.notes.end(), one.notes.begin(), one.notes.end());
  }
  all.checksum = sha256_of(all.checksum);
  return all;
}

}  // namespace

bool same_name(std::string_view a, std::string_view b) { return key_of(a) == key_of(b); }

Text DataTable::place_of(size_t row) const {
  const auto part = std::ranges::upper_bound(parts, row, {}, &Part::end);
  return TR("%1, row %2").arg(part == parts.end() ? name : part->name).arg(row_numbers[row]);
}

const Column* DataTable::find(std::string_view typed) const {
  auto found = std::ranges::find(columns, typed, &Column::name);
  if (found == columns.end())
    found = std::ranges::find_if(columns, [&](const Column& one) { return same_name(one.name, typed); });
  if (found != columns.end()) return &*found;
  const double number = read_number(stripped(typed), DecimalMark::Point).value_or(0);
  return number >= 1 && number <= static_cast<double>(columns.size()) && number == std::floor(number)
             ? &columns[static_cast<size_t>(number) - 1]
             : nullptr;
}

const Column& DataTable::column(const std::string& typed) const {
  if (const Column* found = find(typed)) return *found;
  std::string listed;
  for (size_t i = 0; i < std::min<size_t>(columns.size(), 12); ++i)
    listed += (i > 0 ? ", " : "") + columns[i].name;
  throw InputError(with_suggestion(TR("%1 has no column \"%2\". It has: %3.")
                                       .arg(name)
                                       .arg(typed)
                                       .arg(columns.size() > 12 ? listed + ", …" : listed),
                                   typed, names_of(columns)));
}

std::shared_ptr<const DataTable> read_table(const fs::path& path, const TableDialect& dialect) {
  std::error_code reported_on_reading;
  const bool is_folder = fs::is_directory(path, reported_on_reading);
  const std::vector<fs::path> files =
      is_folder ? files_in(path, {".csv", ".tsv", ".txt", ".dat", ".h5", ".hdf5"}) : std::vector{path};
  if (files.empty())
    throw InputError(TR("%1 holds no .csv, .tsv, .txt, .dat or .h5 file.").arg(path.string()));
  const Stamp stamp = stamp_of(files);
  if (stamp.bytes > kMostTableBytes)
    throw InputError(
        TR("%1 holds %2 bytes; the limit is %3.").arg(path.string()).arg(stamp.bytes).arg(kMostTableBytes));
  static Memo<std::pair<Stamp, TableDialect>, DataTable, 2> tables;
  return tables.get({stamp, dialect}, [&] {
    return is_folder ? read_folder(fs::weakly_canonical(path), files, dialect) : read_one(path, dialect);
  });
}

}  // namespace reclab
