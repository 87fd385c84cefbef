#include "core/tables/dates.h"
#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <utility>
#include <vector>
#include "core/tables/cells.h"

namespace reclab {

namespace {

namespace calendar = std::chrono;

double seconds_at(int year, int month, int day) {
  if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31) return NAN;
  const calendar::year_month_day date{calendar::year(year), calendar::month(month), calendar::day(day)};
  return date.ok() ? kSecondsInADay * static_cast<double>(calendar::sys_days(date).time_since_epoch().count())
                   : NAN;
}

calendar::year_month_day day_of(double seconds) {
  return calendar::sys_days(calendar::days(std::llround(std::floor(seconds / kSecondsInADay))));
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_letter(char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; }

class Scanner {
 public:
  struct Digits {
    int value = 0;
    int count = 0;
  };

  explicit Scanner(std::string_view words) : rest_(words) {}

  [[nodiscard]] char next() const { return rest_.empty() ? '\0' : rest_.front(); }
  bool skip(char letter) {
    if (rest_.empty() || next() != letter) return false;
    rest_.remove_prefix(1);
    return true;
  }
  Digits digits() {
    Digits found;
    for (; found.count < 9 && is_digit(next()); ++found.count, rest_.remove_prefix(1))
      found.value = 10 * found.value + next() - '0';
    return found;
  }
  std::string word() {
    const size_t length = std::ranges::find_if_not(rest_, is_letter) - rest_.begin();
    return lower_case(std::exchange(rest_, rest_.substr(length)).substr(0, length));
  }

 private:
  std::string_view rest_;
};

/// From after the hour's colon to the end of the cell, with the zone taken off. NaN for anything else.
double read_clock(Scanner& scan, int hour) {
  const Scanner::Digits minute = scan.digits();
  double second = scan.skip(':') ? scan.digits().value : 0;
  if (scan.skip('.') || scan.skip(',')) {
    const Scanner::Digits fraction = scan.digits();
    second += fraction.value / std::pow(10, fraction.count);
  }
  scan.skip(' ');
  const std::string word = scan.word();
  if (word == "am" || word == "pm") {
    if (hour > 12) return NAN;
    hour = hour % 12 + (word == "pm" ? 12 : 0);
  } else if (!word.empty() && word != "z" && word != "utc" && word != "gmt") {
    return NAN;
  }
  int zone_minutes = 0;
  if (const int side = scan.skip('+') ? 1 : scan.skip('-') ? -1 : 0; side != 0) {
    const Scanner::Digits zone = scan.digits();
    zone_minutes =
        side * (zone.count == 4 ? 60 * (zone.value / 100) + zone.value % 100
                                : 60 * (zone.value % 100) + (scan.skip(':') ? scan.digits().value % 100 : 0));
  }
  if (scan.next() != '\0' || minute.count != 2 || minute.value > 59 || second >= 61) return NAN;
  return 3600.0 * hour + 60.0 * (minute.value - zone_minutes) + second;
}

int place_among(const std::string& word, std::span<const std::string_view> names) {
  const auto found = std::ranges::find_if(
      names, [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); });
  return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

/// What stands before the time of day.
struct DateParts {
  std::array<Scanner::Digits, 3> numbers;
  int count = 0;
  int named_month = 0;
  bool quarter = false;
  bool dotted = false;

  /// False for a word that has no place in a date.
  bool add(const std::string& word) {
    constexpr std::array<std::string_view, 7> kDays{"monday", "tuesday",  "wednesday", "thursday",
                                                    "friday", "saturday", "sunday"};
    constexpr std::array<std::string_view, 6> kFillers{"t", "st", "nd", "rd", "th", "q"};
    quarter = quarter || word == "q";
    if (const int month = month_number(word); month > 0) return std::exchange(named_month, month) == 0;
    return place_among(word, kDays) > 0 || std::ranges::count(kFillers, word) > 0;
  }

  [[nodiscard]] std::optional<DateReadings> readings() const {
    const auto [first, second, third] = numbers;
    const bool year_first = first.count == 4;
    const Scanner::Digits written = year_first ? first : numbers[count - 1];
    if (written.count != 4 && written.count != 2) return std::nullopt;
    const int year = written.value + (written.count == 2 ? 2000 : 0);
    const int one = year_first ? second.value : first.value;
    const int other = year_first ? third.value : second.value;
    const auto certain = [&](int month, int day) {
      return DateReadings{seconds_at(year, month, day), seconds_at(year, month, day), written.count == 2};
    };
    if (named_month > 0)
      return count < 3 ? std::optional(certain(named_month, count == 2 ? one : 1)) : std::nullopt;
    if (count == 2 && written.count == 4 && !dotted && one <= 12)
      return certain(quarter ? 3 * one - 2 : one, 1);
    if (count != 3) return std::nullopt;
    // Nobody writes the day second after a year, or between dots.
    if (year_first) return certain(one, other);
    if (dotted) return certain(other, one);
    return DateReadings{seconds_at(year, other, one), seconds_at(year, one, other), written.count == 2};
  }
};

}  // namespace

std::optional<DateReadings> read_date(std::string_view cell) {
  Scanner scan(cell);
  DateParts parts;
  std::optional<double> clock;
  while (scan.next() != '\0' && !clock) {
    if (is_digit(scan.next())) {
      const Scanner::Digits number = scan.digits();
      if (scan.skip(':')) {
        clock = read_clock(scan, number.value);
      } else if (parts.count < 3) {
        parts.numbers[parts.count++] = number;
      } else {
        return std::nullopt;
      }
    } else if (is_letter(scan.next())) {
      if (!parts.add(scan.word())) return std::nullopt;
    } else if (scan.skip('.')) {
      parts.dotted = true;
    } else if (scan.skip(',')) {
      if (scan.next() != ' ') return std::nullopt;
    } else if (!scan.skip('-') && !scan.skip('/') && !scan.skip(' ')) {
      return std::nullopt;
    }
  }
  if (parts.count == 0) {
    return clock && std::isfinite(*clock) ? std::optional(DateReadings{*clock, *clock, false, true})
                                          : std::nullopt;
  }
  std::optional<DateReadings> date = parts.readings();
  if (!date) return date;
  date->day_first += clock.value_or(0);
  date->month_first += clock.value_or(0);
  return std::isnan(date->day_first) && std::isnan(date->month_first) ? std::nullopt : date;
}

int month_number(const std::string& name) {
  constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
  return place_among(lower_case(name), kMonths);
}

std::optional<double> read_packed_date(double number) {
  if (number < 1e5 || number >= 1e14 || number != std::floor(number)) return std::nullopt;
  std::vector<double> parts;
  auto rest = static_cast<int64_t>(number);
  for (; rest > 9999; rest /= 100) parts.insert(parts.begin(), static_cast<double>(rest % 100));
  parts.insert(parts.begin(), static_cast<double>(rest));
  // Ten digits are more often seconds since 1970.
  return rest >= 1600 && rest < 2200 && parts.size() != 4 ? date_from_parts(parts) : std::nullopt;
}

std::optional<double> date_from_parts(std::span<const double> parts) {
  std::array<double, 6> all{0, 1, 1};
  if (parts.size() > all.size() ||
      !std::ranges::all_of(parts, [](double part) { return part >= 0 && part < 1e4; }))
    return std::nullopt;
  std::ranges::copy(parts, all.begin());
  const double day = seconds_at(static_cast<int>(all[0]), static_cast<int>(all[1]), static_cast<int>(all[2]));
  if (std::isnan(day) || all[3] > 24 || all[4] >= 60 || all[5] >= 61) return std::nullopt;
  return day + 3600 * all[3] + 60 * all[4] + all[5];
}

void settle_centuries(std::span<double> dates) {
  constexpr double kCentury = 36'525 * kSecondsInADay;
  const auto moved = [](double seconds, double centuries) {
    const calendar::year_month_day day = day_of(seconds);
    const calendar::sys_days there(day + calendar::years(100 * std::lround(centuries)));
    return seconds + kSecondsInADay * static_cast<double>((there - calendar::sys_days(day)).count());
  };
  double before = NAN;
  double newest = -INFINITY;
  for (double& date : dates) {
    if (std::isnan(date)) continue;
    if (!std::isnan(before))
      date = moved(date, std::clamp(std::round((before - date) / kCentury), -10.0, 10.0));
    newest = std::max(newest, before = date);
  }
  const double back = std::floor((seconds_at(2069, 1, 1) - newest) / kCentury);
  for (double& date : dates) date = std::isnan(date) ? date : moved(date, back);
}

std::string iso_date(double seconds, bool with_clock) {
  const int64_t microseconds = std::llround(1e6 * seconds);
  const calendar::year_month_day day = day_of(static_cast<double>(microseconds) / 1e6);
  std::string words =
      fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
  if (!with_clock) return words;
  const calendar::hh_mm_ss clock(calendar::microseconds(microseconds) -
                                 calendar::sys_days(day).time_since_epoch());
  words += fmt::format("T{:02}:{:02}:{:02}", clock.hours().count(), clock.minutes().count(),
                       clock.seconds().count());
  return clock.subseconds().count() == 0 ? words : words + fmt::format(".{:06}", clock.subseconds().count());
}

double decimal_year(double seconds) { return 1970 + seconds / (365.2425 * kSecondsInADay); }

}  // namespace reclab
