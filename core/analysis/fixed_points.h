#pragma once

#include <stop_token>

#include "core/analysis/dynamics.h"

namespace reclab {

struct FixedPoint {
  Dynamics::Vector state;
  double speed = 0;  ///< ‖step(x) − x‖, as a root mean square.
  double spectral_radius = 0;
  int unstable_modes = 0;

  /// Otherwise it is only slow: a place where the speed is small and least.
  [[nodiscard]] bool is_fixed() const { return speed < 1e-5; }
  [[nodiscard]] bool is_stable() const { return is_fixed() && unstable_modes == 0; }
};

/// The distinct fixed and slow points of step `t` that are reached from `starts`: by Levenberg–Marquardt on a
/// dense Jacobian, and for a large state by taking the step again and again, which finds only stable ones.
std::vector<FixedPoint> find_fixed_points(const Dynamics& dynamics, int t,
                                          const std::vector<Dynamics::Vector>& starts,
                                          const std::stop_token& stop = {});

}  // namespace reclab
