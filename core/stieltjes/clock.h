#pragma once

#include "core/data/sequence_task.h"

// A clock g(t) that the user writes or draws.
namespace reclab::stieltjes {

struct Knot {
  double time = 0;
  double reading = 0;  ///< g.
  bool resets = false;
  bool operator==(const Knot&) const = default;
};

/// From 0:0 on, with neither time nor reading ever falling.
using Clock = std::vector<Knot>;

/// "0:0, 2:2, 2:3, 4:3 reset". Throws InputError, with the place, for a clock that decreases or is not
/// finite.
Clock read_clock(const std::string& words);
std::string written(const Clock& clock);

/// A step for each of `intervals` equal intervals, cut at the knots, and one for each jump and reset.
std::vector<Moment> moments_of(const Clock& clock, int intervals);

// Each edit keeps the clock valid, and rounds to a hundredth of its length.
enum class Tool { Flat, Slope, Jump, Reset, Knot, Erase };
Clock edited(Clock clock, Tool tool, double time);
/// A knot goes no further than its neighbours. The first stays where it is, and the last at its time.
Clock moved(Clock clock, size_t knot, double time, double reading);

}  // namespace reclab::stieltjes
