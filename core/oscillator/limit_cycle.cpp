#include "core/oscillator/limit_cycle.h"

#include <algorithm>
#include <array>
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

/// A ring that is a circle halfway through its next step, so that the step's own distortion of it cancels.
Ensemble centred_on_its_step(const Cell& cell, const Pair& pair, const Ensemble& circle) {
  const std::vector<Point> velocities = circle.velocities();
  Ensemble ring(cell);
  for (int i = 0; i < kRingPoints; ++i) {
    const auto [x, y] = circle.state(i);
    ring.add(pair, {x - cell.h / 2 * velocities[i].x, y - cell.h / 2 * velocities[i].y});
  }
  return ring;
}

int settling_steps(const Cell& cell, const Pair& pair) {
  // The amplitude settles in a time of 1/μ, a turn takes 2π/ω, and a relaxation's slow part μ/ω².
  const double slowest = 1.0 / pair.mu + kTurn / pair.omega + pair.mu / (pair.omega * pair.omega);
  return static_cast<int>(std::fmax(1000, std::fmin(20 * slowest / cell.h, 300'000)));
}

/// States round the undriven cycle, equally far apart in time. On a relaxation oscillation, or the ellipse of
/// a large step, the polar angle is no measure of phase, but the place of the nearest of these is.
class PhaseDial {
 public:
  static constexpr int kMarks = 64;

  PhaseDial(Cell cell, const Pair& pair) {
    constexpr int kSamples = 64 * kMarks;
    cell.drive_amplitude = 0;
    const int steps = settling_steps(cell, pair);
    const std::array start{on_circle(cycle_radius(cell, pair), 0)};
    const std::vector<Point> path = paths_from(cell, pair, start, steps + steps / 2).front();
    if (has_diverged(path.back())) return;
    // Golden-ratio times cannot fall into step with the cycle.
    std::vector<std::pair<float, Point>> by_angle;
    for (int i = 0; i < kSamples; ++i) {
      const Point state = path[steps / 2 + std::lround(steps * std::fmod(i * std::numbers::phi, 1.0))];
      by_angle.emplace_back(std::atan2(state.y, state.x), state);
    }
    std::ranges::sort(by_angle, {}, &std::pair<float, Point>::first);
    for (int i = 0; i < kSamples; i += kSamples / kMarks) marks_.push_back(by_angle[i].second);
  }

  [[nodiscard]] bool diverged() const { return marks_.empty(); }
  [[nodiscard]] Point state_at(int mark) const { return marks_[mark % kMarks]; }
  [[nodiscard]] double phase_of(Point state) const {
    if (has_diverged(state)) return std::nan("");
    const auto nearest = std::ranges::min_element(marks_, {}, [state](Point mark) {
      return (mark.x - state.x) * (mark.x - state.x) + (mark.y - state.y) * (mark.y - state.y);
    });
    return kTurn * static_cast<double>(nearest - marks_.begin()) / kMarks;
  }

 private:
  std::vector<Point> marks_;
};

double mean_sine_between_neighbours(const Ensemble& couples, const PhaseDial& dial) {
  double sum = 0;
  for (int i = 0; i < couples.size(); i += 2)
    sum += std::sin(dial.phase_of(couples.state(i + 1)) - dial.phase_of(couples.state(i)));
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
    Ensemble circle(cell);
    for (int i = 0; i < kRingPoints; ++i) circle.add(pair, on_circle(radius, kTurn * i / kRingPoints));
    drift.radii.push_back(radius / pair.radius);
    drift.of_field.push_back(mean_power(circle) / unit);
    Ensemble ring = centred_on_its_step(cell, pair, circle);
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
  const int steps = settling_steps(cell, pair);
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
  constexpr int kReadings = 100;
  constexpr double kDuration = 200;
  const PhaseDial dial(cell, pair);
  if (dial.diverged()) return {.half_life = std::nan("")};
  Ensemble couples(cell);
  for (int i = 0; i < kCouples; ++i) {
    for (const int lead : {0, PhaseDial::kMarks / 4}) couples.add(pair, dial.state_at(i + lead));
  }
  const int steps_apart = std::clamp<int>(std::lround(kDuration / kReadings / cell.h), 1, 80);
  const auto deviation = static_cast<float>(noise * pair.radius / std::sqrt(cell.h));
  const RandomKey key(seed, "phase noise");
  PhaseMemory memory;
  for (int step = 0; step <= kReadings * steps_apart; ++step) {
    if (step % steps_apart == 0) {
      memory.times.push_back(step * double{cell.h});
      memory.kept.push_back(mean_sine_between_neighbours(couples, dial));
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
