#include "core/stieltjes/clock.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <regex>
#include <utility>

namespace reclab::stieltjes {
namespace {

constexpr size_t kMostKnots = 200;
constexpr double kLargest = 1e6;

Knot read_knot(const std::string& words, size_t place) {
  static const std::regex form(R"(\s*([^:\s]+)\s*:\s*([^:\s]+)(\s+reset)?\s*)");
  static const Parameter number{.initial = 0.0, .minimum = -kLargest, .maximum = kLargest};
  std::smatch parts;
  if (words.size() > 100 || !std::regex_match(words, parts, form))
    throw InputError(TR("Point %1 of the clock, \"%2\", is not of the form 4:2.5 or 4:2.5 reset.")
                         .arg(place)
                         .arg(words.substr(0, 100)));
  try {
    return {to_number(number.parse(parts.str(1))), to_number(number.parse(parts.str(2))), parts[3].matched};
  } catch (const InputError&) {
    throw InputError(TR("Point %1 of the clock, \"%2\", must have two finite numbers of at most %3.")
                         .arg(place)
                         .arg(parts.str(1) + ":" + parts.str(2))
                         .arg(std::lround(kLargest)));
  }
}

double snapped(const Clock& clock, double value) {
  const double grid = std::pow(10, std::round(std::log10(clock.back().time)) - 2);
  return std::round(value / grid) * grid;
}

/// The first knot that is later than `time`, or the last.
Clock::iterator knot_after(Clock& clock, double time) {
  return std::min(std::ranges::upper_bound(clock, time, {}, &Knot::time), clock.end() - 1);
}

double reading_between(const Knot& from, const Knot& to, double time) {
  return time >= to.time ? to.reading
                         : std::lerp(from.reading, to.reading, (time - from.time) / (to.time - from.time));
}

Clock::iterator knot_at(Clock& clock, double time) {
  const auto next = knot_after(clock, time);
  if (next->time == time) return next;
  if (next[-1].time == time) return next - 1;
  return clock.insert(next, {time, reading_between(next[-1], *next, time)});
}

void lift_from(Clock& clock, Clock::iterator first, double by) {
  for (auto knot = first; knot != clock.end(); ++knot)
    knot->reading = std::clamp(knot->reading + by, knot[-1].reading, kLargest);
}

}  // namespace

Clock read_clock(const std::string& words) {
  Clock clock;
  for (size_t begin = 0, end = 0; words.find_first_not_of(", \t", begin) != std::string::npos;
       begin = end + 1) {
    if (clock.size() == kMostKnots)
      throw InputError(TR("A clock may have at most %1 points.").arg(kMostKnots));
    end = std::min(words.find(',', begin), words.size());
    const Knot knot = read_knot(words.substr(begin, end - begin), clock.size() + 1);
    if (clock.empty() && (knot.time != 0 || knot.reading != 0))
      throw InputError(TR("A clock must begin at 0:0."));
    if (!clock.empty() && (knot.time < clock.back().time || knot.reading < clock.back().reading)) {
      throw InputError((knot.time < clock.back().time
                            ? TR("The clock goes back in time at point %1, from %2 to %3.")
                            : TR("The clock decreases at point %1, from %2 to %3."))
                           .arg(clock.size() + 1)
                           .arg(written({clock.back()}))
                           .arg(written({knot})));
    }
    clock.push_back(knot);
  }
  if (clock.empty() || clock.back().time < 1 / kLargest)
    throw InputError(TR("A clock needs a point after t = 0, as in 0:0, 10:5."));
  return clock;
}

std::string written(const Clock& clock) {
  std::vector<std::string> points;
  for (const Knot& knot : clock)
    points.push_back(fmt::format("{:.10g}:{:.10g}{}", knot.time, knot.reading, knot.resets ? " reset" : ""));
  return fmt::format("{}", fmt::join(points, ", "));
}

std::vector<Moment> moments_of(const Clock& clock, int intervals) {
  const double interval = clock.back().time / intervals;
  std::vector<Moment> moments;
  for (auto knot = clock.begin() + 1; knot != clock.end(); ++knot) {
    const Knot& from = knot[-1];
    if (knot->time == from.time && knot->reading > from.reading)
      moments.push_back({0, static_cast<float>(knot->reading - from.reading), true, Jump::Event});
    for (double time = from.time; time < knot->time;) {
      double next = interval * (std::floor(time / interval + 1e-6) + 1);
      if (next > knot->time - 1e-6 * interval) next = knot->time;
      moments.push_back(
          {static_cast<float>(next - time),
           static_cast<float>(reading_between(from, *knot, next) - reading_between(from, *knot, time))});
      time = next;
    }
    if (knot->resets) moments.push_back({.jump = Jump::Reset});
  }
  return moments;
}

Clock edited(Clock clock, Tool tool, double time) {
  const double length = clock.back().time;
  if (tool == Tool::Flat || tool == Tool::Slope) {
    const auto next = knot_after(clock, std::clamp(time, 0.0, 0.999999 * length));
    const double rise = tool == Tool::Flat ? 0 : next->time - next[-1].time;
    const double goal = next[-1].reading + rise;
    lift_from(clock, next, goal - next->reading);
    // Exactly, so that a flat costs nothing.
    next->reading = std::min(goal, next + 1 == clock.end() ? kLargest : next[1].reading);
  } else if (tool == Tool::Erase) {
    const auto nearest =
        std::ranges::min_element(clock, {}, [&](const Knot& knot) { return std::abs(knot.time - time); });
    if (!std::exchange(nearest->resets, false) && nearest != clock.begin() && nearest + 1 != clock.end())
      clock.erase(nearest);
  } else if (clock.size() + 2 <= kMostKnots) {
    const auto knot = knot_at(clock, std::clamp(snapped(clock, time), 0.0, length));
    if (tool == Tool::Reset) knot->resets = true;
    if (tool == Tool::Jump) {
      const double height = snapped(clock, length / 10);
      lift_from(clock, clock.insert(knot + 1, {knot->time, knot->reading}), height);
    }
  }
  return clock;
}

Clock moved(Clock clock, size_t knot, double time, double reading) {
  if (knot == 0 || knot >= clock.size()) return clock;
  const Knot& before = clock[knot - 1];
  const bool last = knot + 1 == clock.size();
  if (!last) clock[knot].time = std::clamp(snapped(clock, time), before.time, clock[knot + 1].time);
  clock[knot].reading =
      std::clamp(snapped(clock, reading), before.reading, last ? kLargest : clock[knot + 1].reading);
  return clock;
}

}  // namespace reclab::stieltjes
