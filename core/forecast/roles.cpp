#include "core/forecast/roles.h"
#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <numeric>
#include "core/forecast/parameters.h"
#include "core/tables/dates.h"

namespace reclab::forecast {

namespace {

using Columns = std::vector<const Column*>;
using enum Column::Kind;

/// By its first word, so that "Time (s)" is a time.
bool is_called(const Column& column, std::initializer_list<std::string_view> names) {
  const std::string lower = lower_case(column.name);
  return std::ranges::count(names, lower.substr(0, lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz"))) >
         0;
}

bool holds_values(const Column& column) {
  return std::ranges::any_of(column.values, [](double value) { return !std::isnan(value); });
}

bool names_months(const Column& column) {
  return column.kind == Words && std::ranges::all_of(column.words, month_number);
}

/// Such as 1, 2, 3, or 19580329, 19580405.
bool counts_on(const Column& column) {
  if (column.kind != Numbers || column.values.size() < 3) return false;
  const std::span head = std::span(column.values).first(std::min<size_t>(column.values.size(), 50));
  if (std::ranges::all_of(head, [](double value) { return read_packed_date(value).has_value(); }))
    return true;
  const double step = head[1] - head[0];
  size_t even = 0;
  for (size_t i = 1; i < head.size(); ++i)
    even += static_cast<size_t>(std::abs(head[i] - head[i - 1] - step) < 0.05 * std::abs(step));
  return 10 * even >= 8 * (head.size() - 1);
}

Columns guess_time(const DataTable& table) {
  const auto first = [&](const auto& fits) -> const Column* {
    const auto found = std::ranges::find_if(table.columns, fits);
    return found == table.columns.end() ? nullptr : &*found;
  };
  Columns time;
  for (const Column::Kind kind : {Dates, Clock}) {
    if (const Column* found = first([&](const Column& one) { return one.kind == kind; }))
      time.push_back(found);
  }
  const Column* hours =
      first([](const Column& one) { return one.kind == Numbers && is_called(one, {"hour"}); });
  if (time.size() == 1 && time[0]->kind == Dates && hours != nullptr) time.push_back(hours);
  if (!time.empty() || table.columns.size() == 1) return time;
  for (const char* part : {"year", "month", "day", "hour", "minute", "second"}) {
    const Column* found = first([&](const Column& one) {
      return (one.kind == Numbers || names_months(one)) && same_name(one.name, part);
    });
    if (found == nullptr) break;
    time.push_back(found);
  }
  if (!time.empty()) return time;
  // T is more often a temperature.
  const Column* found = first([](const Column& one) {
    return is_called(one,
                     {"time", "timestamp", "date", "datetime", "year", "seconds", "zeit", "datum", "jahr"}) ||
           (is_called(one, {"t"}) && (one.name[0] == 't' || counts_on(one)));
  });
  if (found == nullptr && counts_on(table.columns[0])) found = table.columns.data();
  return found == nullptr ? Columns() : Columns{found};
}

/// A comma may part two names or belong to one, so the longest name that the table has is taken.
Columns named_in(const DataTable& table, const Settings& settings, const Parameter& parameter) {
  const std::vector<std::string> parts = names_in(settings, parameter);
  Columns columns;
  for (auto begin = parts.begin(); begin != parts.end();) {
    const auto joined = [&](auto end) { return fmt::format("{}", fmt::join(begin, end, ",")); };
    auto end = begin + std::min<ptrdiff_t>(parts.end() - begin, 4);
    while (end > begin + 1 && table.find(joined(end)) == nullptr) --end;
    if (const Column* column = &table.column(joined(end)); std::ranges::count(columns, column) == 0)
      columns.push_back(column);
    begin = end;
  }
  return columns;
}

bool could_label(const Column& column) {
  return column.kind == Words && column.words.size() > 1 && column.words.size() <= kMostLabels;
}

/// Of a column that is added to a date.
double seconds_in_unit_of(const Column* column) {
  if (column->kind != Numbers || is_called(*column, {"second", "seconds"})) return 1;
  if (is_called(*column, {"minute", "minutes"})) return 60;
  if (is_called(*column, {"hour", "hours"})) return 3600;
  throw InputError(TR("To be added to a date, the column \"%1\" must hold times of day, or be called hour, "
                      "minute or second.")
                       .arg(column->name));
}

/// Each time of day on the day that brings it nearest to the one before.
std::vector<double> across_midnight(std::vector<double> times) {
  if (std::ranges::any_of(times, [](double time) { return time > kSecondsInADay; })) return times;
  double before = NAN;
  for (double& time : times) {
    if (!std::isnan(time + before)) time += kSecondsInADay * std::round((before - time) / kSecondsInADay);
    if (!std::isnan(time)) before = time;
  }
  return times;
}

std::string listed(const Columns& columns) {
  std::string names;
  for (const Column* column : columns) {
    if (column != nullptr) names += (names.empty() ? "" : ",") + column->name;
  }
  return names.empty() ? kNoColumn : names;
}

}  // namespace

TableDialect dialect_of(const Settings& settings) {
  TableDialect dialect{settings.choice<DecimalMark>(kDecimalMark), settings.choice<DateOrder>(kDateOrder),
                       settings.word(kDataset)};
  for (const Parameter* role : {&kLabel, &kTrial}) {
    if (!settings.word(*role).empty() && settings.word(*role) != kNoColumn)
      dialect.as_words.push_back(settings.word(*role));
  }
  return dialect;
}

Roles::Roles(const DataTable& table, const Settings& settings) {
  const auto is_none = [&](const Parameter& role) { return lower_case(settings.word(role)) == kNoColumn; };
  const auto is_named = [&](const Parameter& role) { return !settings.word(role).empty() && !is_none(role); };
  if (!is_none(kTime)) time = is_named(kTime) ? named_in(table, settings, kTime) : guess_time(table);
  if (is_named(kTrial)) trial = &table.column(settings.word(kTrial));
  // New data need not have the labels that the old had.
  if (is_named(kLabel))
    label =
        settings.kept().empty() ? &table.column(settings.word(kLabel)) : table.find(settings.word(kLabel));
  inputs = named_in(table, settings, kColumns);
  targets = named_in(table, settings, kTargets);
  for (const Column& column : table.columns) {
    if (trial == nullptr && !is_none(kTrial) && is_called(column, {"trial"})) trial = &column;
  }
  if (!is_named(kTime))
    std::erase_if(time, [&](const Column* guessed) {
      return guessed == trial || std::ranges::count(targets, guessed) > 0 || inputs == Columns{guessed};
    });
  const auto is_taken = [&](const Column* column) {
    return column == trial || column == label || std::ranges::count(time, column) > 0;
  };
  for (const Column& column : table.columns) {
    if (label == nullptr && settings.word(kLabel).empty() && !is_taken(&column) && could_label(column))
      label = &column;
  }

  const bool takes_all = inputs.empty();
  for (const Column& column : table.columns) {
    const bool numbers_rows = !column.named && &column == table.columns.data() && counts_on(column);
    if (takes_all && column.kind == Numbers && !numbers_rows && holds_values(column))
      inputs.push_back(&column);
    if (takes_all && column.kind != Numbers && !is_taken(&column)) unreadable.push_back(column.name);
  }
  const Columns asked = inputs;
  std::erase_if(inputs, is_taken);
  if (inputs.empty() && !takes_all && !asked.front()->problem.empty())
    throw InputError(asked.front()->problem);
  std::ranges::copy_if(targets, std::back_inserter(inputs),
                       [&](const Column* target) { return std::ranges::count(inputs, target) == 0; });
  if (targets.empty()) targets = inputs;
  if (inputs.empty()) {
    const auto faulty =
        std::ranges::find_if(table.columns, [](const Column& one) { return !one.problem.empty(); });
    throw InputError(TR("%1 has no column of numbers to forecast. %2")
                         .arg(table.name)
                         .arg(faulty == table.columns.end() ? Text() : faulty->problem));
  }
  if (inputs.size() > kMostChannels)
    throw InputError(
        TR("%1 would give %2 inputs; the limit is %3. Name some in data.columns. Each row must be one time.")
            .arg(table.name)
            .arg(inputs.size())
            .arg(kMostChannels));
  for (const Column* column : time) {
    if (!column->problem.empty() && (column == time.front() || !names_months(*column)))
      throw InputError(column->problem);
  }
  for (const Column* column : inputs) {
    if (!column->problem.empty()) throw InputError(column->problem);
  }
}

void Roles::write_to(Settings& settings) const {
  settings.set(kTime, listed(time));
  settings.set(kColumns, listed(inputs));
  settings.set(kTargets, listed(targets));
  settings.set(kLabel, listed({label}));
  settings.set(kTrial, listed({trial}));
}

Times times_of(const DataTable& table, const Roles& roles) {
  Times times{std::vector<double>(table.rows()), true, listed(roles.time)};
  if (roles.time.empty()) {
    std::iota(times.values.begin(), times.values.end(), 1);
    return {std::move(times.values), false, "row"};
  }
  const Column& first = *roles.time.front();
  if (roles.time.size() == 1) {
    const auto is_packed = [](double value) { return std::isnan(value) || read_packed_date(value); };
    if (first.kind == Clock) return {across_midnight(first.values), false, first.name + " (s)"};
    if (first.kind != Numbers || !std::ranges::all_of(first.values, is_packed))
      return {first.values, first.kind == Dates, first.name};
    std::ranges::transform(first.values, times.values.begin(),
                           [](double value) { return read_packed_date(value).value_or(NAN); });
    return times;
  }
  std::vector<double> parts(roles.time.size());
  std::vector<double> units(parts.size());
  if (first.kind != Numbers) std::ranges::transform(roles.time, units.begin(), seconds_in_unit_of);
  for (size_t row = 0; row < table.rows(); ++row) {
    std::ranges::transform(roles.time, parts.begin(), [&](const Column* part) {
      const double value = part->values[row];
      return part->kind == Words && !std::isnan(value) ? month_number(part->words[static_cast<size_t>(value)])
                                                       : value;
    });
    for (size_t i = 1; first.kind != Numbers && i < parts.size(); ++i) parts[i] *= units[i];
    times.values[row] = std::accumulate(parts.begin(), parts.end(), 0.0);
    if (first.kind != Numbers || std::isnan(times.values[row])) continue;
    const std::optional<double> date = date_from_parts(parts);
    if (!date)
      throw InputError(TR("%1, columns \"%2\": these are not a year, a month and so on. Set data.time.")
                           .arg(table.place_of(row))
                           .arg(times.name));
    times.values[row] = *date;
  }
  return times;
}

}  // namespace reclab::forecast
