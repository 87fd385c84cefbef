#include "core/forecast/time_axis.h"
#include "core/forecast/recording.h"
#include "core/tables/dates.h"

namespace reclab::forecast {

namespace {

/// The largest unit of which `seconds` holds at least `least`.
std::pair<double, Text> unit_for(double seconds, double least) {
  for (const auto& unit : {std::pair(365.2425 * kSecondsInADay, TR("years")),
                           {kSecondsInADay, TR("days")},
                           {3600, TR("hours")},
                           {60, TR("minutes")}}) {
    if (seconds >= least * unit.first) return unit;
  }
  return {1, TR("seconds")};
}

}  // namespace

TimeAxis::TimeAxis(const std::string& unit, double first, double last, double step)
    : label_(Text::verbatim(unit)), duration_unit_(label_) {
  if (unit != kDatedUnit) return;
  std::tie(duration_length_, duration_unit_) = unit_for(step, 0.9);
  const auto [length, name] = unit_for(last - first, 2);
  in_years_ = length > kSecondsInADay;
  length_ = length;
  start_ = length * std::floor(first / length);
  label_ =
      in_years_ ? TR("year") : TR("%1 since %2").arg(name).arg(iso_date(start_, length < kSecondsInADay));
}

double TimeAxis::place(double time) const {
  return in_years_ ? decimal_year(time) : (time - start_) / length_;
}

}  // namespace reclab::forecast
