#include "core/oscillator/entrainment.h"

#include <algorithm>

#include "core/numerics/thread_pool.h"
#include "core/oscillator/ensemble.h"
#include "core/oscillator/turns.h"

namespace reclab::oscillator {

std::vector<double> measure_slip(const Cell& cell, const Pair& pair, const std::vector<double>& strengths,
                                 const std::vector<double>& frequencies) {
  constexpr double kTurnsTimed = 60;
  const double angle_per_step = double{cell.h} * pair.omega;
  const auto steps = static_cast<int>(std::clamp(kTurnsTimed * kTurn / angle_per_step, 1000.0, 10'000.0));
  std::vector<double> slip(strengths.size() * frequencies.size());
  parallel_for(std::ssize(frequencies), [&](size_t column) {
    Cell driven = cell;
    driven.drive_amplitude = pair.omega * pair.radius;
    driven.drive_frequency = static_cast<float>(frequencies[column] * pair.omega);
    Ensemble ensemble(cell);
    for (size_t row = 0; row < strengths.size(); ++row)
      ensemble.add(pair, on_circle(cycle_radius(cell, pair), 0));
    std::vector<TurnCounter> turns(strengths.size());
    // As many steps to settle as to be timed.
    for (int step = 0; step < 2 * steps; ++step) {
      std::ranges::transform(strengths, ensemble.y_drives().begin(),
                             [force = driven.forcing(step)](double strength) { return strength * force; });
      ensemble.step();
      if (step < steps) continue;
      for (int row = 0; row < ensemble.size(); ++row) turns[row].watch(ensemble.state(row).x, step);
    }
    for (int row = 0; row < ensemble.size(); ++row) {
      const double frequency = kTurn / (turns[row].steps_per_turn() * angle_per_step);
      slip[row * frequencies.size() + column] =
          has_diverged(ensemble.state(row)) ? std::nan("") : frequency - frequencies[column];
    }
  });
  return slip;
}

double locking_width(const Cell& cell, const Pair& pair, double strength) {
  constexpr int kIntervals = 400;
  const std::vector<double> slip =
      measure_slip(cell, pair, {strength}, evenly_spaced(0.5, 1.5, kIntervals + 1));
  if (std::ranges::any_of(slip, [](double value) { return std::isnan(value); })) return std::nan("");
  const auto locked =
      std::ranges::count_if(slip, [](double value) { return std::abs(value) < kLockTolerance; });
  return static_cast<double>(locked) / kIntervals;
}

double adler_width(const Cell& cell, double strength) { return strength / cycle_radius(cell, Pair()); }

std::vector<double> evenly_spaced(double first, double last, int count) {
  std::vector<double> values(count);
  for (int i = 0; i < count; ++i) values[i] = std::lerp(first, last, i / (count - 1.0));
  return values;
}

}  // namespace reclab::oscillator
