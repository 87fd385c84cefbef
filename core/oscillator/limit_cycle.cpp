#include "core/oscillator/limit_cycle.h"

#include <algorithm>
#include <limits>

#include "core/numerics/random.h"
#include "core/oscillator/ensemble.h"
#include "core/oscillator/turns.h"

namespace reclab::oscillator {
namespace {

constexpr int kRingPoints = 256;

/// The mean over the polar angle of r²/2 is the enclosed area over 2π. Unlike a mean over the points, it
/// does not take a symplectic step's shear for a gain.
double mean_energy(const Ensemble& ring) {
  double twice_area = 0;
  for (int i = 0; i < kRingPoints; ++i) {
    const Point a = ring.state(i);
    const Point b = ring.state((i + 1) % kRingPoints);
    twice_area += double{a.x} * b.y - double{a.y} * b.x;
  }
  return twice_area / (2 * kRingPoints * std::sin(kTurn / kRingPoints));
}

double mean_power(const Ensemble& ring) {
  const std::vector<Point> velocities = ring.velocities();
  double sum = 0;
  for (int i = 0; i < kRingPoints; ++i)
    sum += double{ring.state(i).x} * velocities[i].x + double{ring.state(i).y} * velocities[i].y;
  return sum / kRingPoints;
}

/// The first x at which y falls through `level`, by linear interpolation.
double first_fall(const std::vector<double>& x, const std::vector<double>& y, double level,
                  double otherwise) {
  for (size_t i = 1; i < x.size(); ++i) {
    if (y[i - 1] > level && y[i] <= level)
      return std::lerp(x[i - 1], x[i], (y[i - 1] - level) / (y[i - 1] - y[i]));
  }
  return otherwise;
}

double mean_sine_between_neighbours(const Ensemble& couples) {
  double sum = 0;
  for (int i = 0; i < couples.size(); i += 2) {
    const Point a = couples.state(i);
    const Point b = couples.state(i + 1);
    if (has_diverged(a) || has_diverged(b)) return std::nan("");
    sum += (a.x * b.y - a.y * b.x) / (std::sqrt(a.x * a.x + a.y * a.y) * std::sqrt(b.x * b.x + b.y * b.y));
  }
  return 2 * sum / couples.size();
}

}  // namespace

double drift_shape(const Cell& cell, double radius) {
  return radius * radius * (1 - std::pow(radius / cycle_radius(cell, Pair()), 2));
}

Drift measure_drift(const Cell& cell, const Pair& pair) {
  const double unit = pair.mu > 0 ? double{pair.mu} * pair.radius * pair.radius : std::nan("");
  Drift drift;
  double overlap = 0;
  double shape_squares = 0;
  for (int tenths = 1; tenths <= 15; ++tenths) {
    const double radius = cycle_radius(cell, pair) * tenths / 10;
    Ensemble ring(cell);
    for (int i = 0; i < kRingPoints; ++i) ring.add(pair, on_circle(radius, kTurn * i / kRingPoints));
    drift.radii.push_back(radius / pair.radius);
    drift.of_field.push_back(mean_power(ring) / unit);
    const double before = mean_energy(ring);
    ring.step();
    const double after = mean_energy(ring);
    drift.stepped_radii.push_back(std::sqrt(before + after) / pair.radius);
    drift.of_step.push_back((after - before) / cell.h / unit);
    const double shape = drift_shape(cell, drift.stepped_radii.back());
    overlap += shape * drift.of_step.back();
    shape_squares += shape * shape;
  }
  drift.coefficient = overlap / shape_squares;
  drift.zero = first_fall(drift.stepped_radii, drift.of_step, 0, std::nan(""));
  return drift;
}

Settling measure_settling(const Cell& cell, const Pair& pair) {
  Ensemble ensemble(cell);
  for (const float share : {0.1F, 0.2F, 0.5F, 1.0F, 1.5F, 2.0F, 3.0F, 4.0F})
    ensemble.add(pair, {share * pair.radius, 0});
  // The amplitude settles in a time of 1/μ, a turn takes 2π/ω, and a relaxation's slow part μ/ω².
  const double slowest = 1.0 / pair.mu + kTurn / pair.omega + pair.mu / (pair.omega * pair.omega);
  const auto steps = static_cast<int>(std::clamp(20 * slowest / cell.h, 1000.0, 500'000.0));
  for (int step = 0; step < steps; ++step) ensemble.step();

  Settling settling;
  TurnCounter turns;
  double squares = 0;
  for (int step = 0; step < steps; ++step) {
    ensemble.step();
    turns.watch(ensemble.state(0).x, step);
    for (int i = 0; i < ensemble.size(); ++i) {
      const double radius = radius_of(ensemble.state(i)) / pair.radius;
      squares += radius * radius;
      settling.radius_error = std::max(settling.radius_error, std::abs(radius - 1));
      settling.amplitude = std::max<double>(settling.amplitude, std::abs(ensemble.state(i).x) / pair.radius);
    }
  }
  settling.radius = std::sqrt(squares / steps / ensemble.size());
  settling.period = turns.steps_per_turn() * cell.h;
  for (int i = 0; i < ensemble.size(); ++i) settling.diverged += has_diverged(ensemble.state(i));
  const double unknown = std::nan("");
  return settling.diverged > 0 ? Settling{settling.diverged, unknown, unknown, unknown, unknown} : settling;
}

PhaseMemory measure_phase_memory(const Cell& cell, const Pair& pair, double noise, uint64_t seed) {
  constexpr int kCouples = 512;
  constexpr int kReadings = 200;
  constexpr double kDuration = 200;
  Ensemble couples(cell);
  for (int i = 0; i < kCouples; ++i) {
    for (const double lead : {0.0, 0.25})
      couples.add(pair, on_circle(cycle_radius(cell, pair), kTurn * (lead + 1.0 * i / kCouples)));
  }
  const int steps_apart = std::clamp<int>(std::lround(kDuration / kReadings / cell.h), 1, 40);
  const auto deviation = static_cast<float>(noise * pair.radius / std::sqrt(cell.h));
  const RandomKey key(seed, "phase noise");
  PhaseMemory memory;
  for (int step = 0; step <= kReadings * steps_apart; ++step) {
    if (step % steps_apart == 0) {
      memory.times.push_back(step * double{cell.h});
      memory.kept.push_back(mean_sine_between_neighbours(couples));
    }
    std::ranges::fill(couples.y_drives(), cell.forcing(step));
    if (noise > 0) add_gaussian_noise(key.with(step), deviation, couples.y_drives());
    couples.step();
  }
  const double never =
      std::isnan(memory.kept.back()) ? std::nan("") : std::numeric_limits<double>::infinity();
  memory.half_life = first_fall(memory.times, memory.kept, 0.5, never);
  return memory;
}

}  // namespace reclab::oscillator
