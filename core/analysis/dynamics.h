#pragma once

#include <vector>

namespace reclab {

/// Any model with its input fixed, as analysis sees it: a map from the state at step t to that at t + 1.
class Dynamics {
 public:
  using Vector = std::vector<float>;

  virtual ~Dynamics() = default;
  [[nodiscard]] virtual Vector initial_state() const = 0;
  [[nodiscard]] virtual Vector step(const Vector& state, int t) const = 0;
  [[nodiscard]] virtual Vector readout(const Vector& state) const = 0;
  /// J·v, where J is the Jacobian of `step` at `state`.
  [[nodiscard]] virtual Vector push_forward(const Vector& state, int t, const Vector& v) const = 0;
  /// Jᵀ·v.
  [[nodiscard]] virtual Vector pull_back(const Vector& state, int t, const Vector& v) const = 0;
};

/// What each step along a trajectory does to a small disturbance, as factors in amplitude.
struct Amplification {
  std::vector<double> worst_case;  ///< The largest singular value of J, by power iteration: a lower bound.
  std::vector<double> carried;  ///< For one disturbance carried along: it tends to the slowest mode's rate.
};

Amplification amplification_along(const Dynamics& dynamics, int steps);

}  // namespace reclab
