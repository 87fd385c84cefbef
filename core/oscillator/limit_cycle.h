#pragma once

#include <vector>

#include "core/oscillator/cell.h"

// What one pair does when it is left alone, and how it keeps its phase when it is not.
namespace reclab::oscillator {

/// ⟨Ė⟩ on a circle, in units of μR², at radii given in units of R.
struct Drift {
  std::vector<double> radii;
  std::vector<double> of_field;       ///< xẋ + yẏ, averaged round the circle.
  std::vector<double> stepped_radii;  ///< The root mean square of the radius before and after one step.
  std::vector<double> of_step;        ///< What that step of the integrator does to the mean energy, over h.
  double coefficient = 0;             ///< C in of_step ≈ C·drift_shape, by least squares. Theory gives ½.
  double zero = 0;                    ///< Where of_step turns from gain to loss, or NaN.
};

/// r²(1 − r²/R²), with 2R for R under the textbook damping. `radius` is in units of R.
double drift_shape(const Cell& cell, double radius);
/// At every tenth of the cycle's radius, up to one and a half times it. At μ = 0 it is not a number.
Drift measure_drift(const Cell& cell, const Pair& pair);

/// Where undriven pairs end up, from radii of 0.1 R to 4 R. All but `diverged` are NaN if any diverges.
struct Settling {
  int diverged = 0;
  double radius = 0;        ///< The root mean square, over R.
  double radius_error = 0;  ///< The largest |r/R − 1|.
  double amplitude = 0;     ///< The largest |x|, over R.
  double period = 0;
};

Settling measure_settling(const Cell& cell, const Pair& pair);

/// What is left of a quarter turn between two pairs that share the drive, each with its own noise on ẏ.
struct PhaseMemory {
  std::vector<double> times;
  std::vector<double> kept;  ///< The mean sine of the phase between them: 1 at first, and 0 once it is lost.
  double half_life = 0;      ///< Infinite when it outlasts the measurement, and NaN after a divergence.
};

/// `noise` is in units of R for each square root of time.
PhaseMemory measure_phase_memory(const Cell& cell, const Pair& pair, double noise, uint64_t seed);

}  // namespace reclab::oscillator
