#pragma once

// Dates and times of day, as seconds since 1970 in UTC. A time without a zone counts as UTC.

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace reclab {

constexpr double kSecondsInADay = 86'400;

/// What a cell says under each order of day and month: NaN under one that makes no date.
struct DateReadings {
  double day_first = 0;
  double month_first = 0;
  bool short_year = false;  ///< It has two digits, and was taken to be from 2000 to 2099.
  bool clock_only = false;  ///< A time of day without a date.
};

/// 2018-07-31T18:22:28Z, 31.07.2018 18:22, 7/31/18 6:22 PM, 31-Jul-2018, July 31, 2018, 2018-07, 2018Q3 or
/// 18:22:28.
std::optional<DateReadings> read_date(std::string_view cell);

/// From 1 for "Jan" or "January", and 0 for no month.
int month_number(const std::string& name);

/// 195803, 19580329, 195803291200 or 19580329120000.
std::optional<double> read_packed_date(double number);
/// From a year and a month, and then any of day, hour, minute and second.
std::optional<double> date_from_parts(std::span<const double> parts);

/// Moves dates with two-digit years by whole centuries, so that neighbours are near and the newest is before
/// 2069.
void settle_centuries(std::span<double> dates);

/// "1958-03-29", or "2018-07-31T18:22:28" with any fraction of a second.
std::string iso_date(double seconds, bool with_clock);
double decimal_year(double seconds);

}  // namespace reclab
