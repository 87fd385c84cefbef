#pragma once

#include <vector>

#include "core/oscillator/cell.h"

namespace reclab::oscillator {

/// A pair that turns within this share of ω of its drive's frequency is locked to it.
constexpr double kLockTolerance = 0.001;

/// (The pair's mean frequency − Ω)/ω under each drive, as [strength, frequency]. Strengths are A/ωR, and
/// frequencies Ω/ω. It is NaN where the pair diverged, or turned too seldom to be timed.
std::vector<double> measure_slip(const Cell& cell, const Pair& pair, const std::vector<double>& strengths,
                                 const std::vector<double>& frequencies);

/// The width, in Ω/ω, of the band of frequencies from ω/2 to 3ω/2 to which the pair locks.
double locking_width(const Cell& cell, const Pair& pair, double strength);

/// Adler's estimate of that width, for a weak drive on a nearly circular cycle.
double adler_width(const Cell& cell, double strength);

/// `count` values, evenly spaced, with both ends.
std::vector<double> evenly_spaced(double first, double last, int count);

}  // namespace reclab::oscillator
