#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "core/analysis/spectrum.h"
#include "core/data/image.h"
#include "core/oscillator/cell.h"

namespace reclab::oscillator {

/// Pairs that do not interact, each with its own constants, stepped together on vector instructions.
class Ensemble {
 public:
  /// Takes the cell's integrator, damping and step.
  explicit Ensemble(const Cell& cell) : cell_(cell) {}

  void add(const Pair& pair, Point state);
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Point state(int pair) const { return {columns_.x[pair], columns_.y[pair]}; }
  /// The forces on ẋ and ẏ, which stay until they are changed.
  std::span<float> x_drives() { return std::span(columns_.x_drive).first(size_); }
  std::span<float> y_drives() { return std::span(columns_.y_drive).first(size_); }

  void step();
  /// Under the cell's own sinusoidal drive at that step.
  void step_forced(int step);
  /// (ẋ, ẏ) of each pair.
  [[nodiscard]] std::vector<Point> velocities() const;
  /// Of `step`, for each pair.
  [[nodiscard]] std::vector<SquareMatrix> jacobians() const;

  /// Each is padded to a whole number of vectors.
  struct Columns {
    std::vector<float> x, y, omega, mu, loss, x_drive, y_drive;
  };

 private:
  Cell cell_;
  Columns columns_;
  int size_ = 0;
};

inline double radius_of(Point state) { return std::hypot(double{state.x}, double{state.y}); }

inline Point on_circle(double radius, double angle) {
  return {static_cast<float>(radius * std::cos(angle)), static_cast<float>(radius * std::sin(angle))};
}

/// Beyond any amplitude that the settings allow, or not a number.
inline bool has_diverged(Point state) { return !(std::abs(state.x) + std::abs(state.y) < 1e6F); }

/// The pair that the settings describe when nothing is learned.
inline Pair free_pair(const Cell& cell) { return {cell.omega, cell.mu, cell.radius}; }

/// Where the averaged gain turns to loss: R, or 2R under the textbook damping.
inline double cycle_radius(const Cell& cell, const Pair& pair) {
  return (cell.damping == Damping::Circular ? 1.0 : 2.0) * pair.radius;
}

/// The states after 0 to `steps` steps from each start, under the cell's drive.
std::vector<std::vector<Point>> paths_from(const Cell& cell, const Pair& pair, std::span<const Point> starts,
                                           int steps);

}  // namespace reclab::oscillator
