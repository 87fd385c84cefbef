#pragma once

#include <span>
#include <vector>

namespace reclab {

/// How a state's coordinates belong together.
struct Anatomy {
  enum class Form {
    Units,
    Pairs,  ///< Each part is every x, and then every y.
    Field,  ///< Each part is a channel: the real plane of a frame, and then the imaginary one.
  };
  Form form = Form::Units;
  int part_size = 0;  ///< Of a layer or a channel. The last may be shorter.
};

/// Any model with its input fixed, as analysis sees it: a map from the state at step t to that at t + 1.
class Dynamics {
 public:
  using Vector = std::vector<float>;

  virtual ~Dynamics() = default;
  /// t goes from 0 to one less than this.
  [[nodiscard]] virtual int steps() const = 0;
  [[nodiscard]] virtual Anatomy anatomy() const = 0;
  [[nodiscard]] virtual Vector initial_state() const = 0;
  [[nodiscard]] virtual Vector step(const Vector& state, int t) const = 0;
  [[nodiscard]] virtual Vector readout(const Vector& state) const = 0;
  /// J·v, where J is the Jacobian of `step` at `state`.
  [[nodiscard]] virtual Vector push_forward(const Vector& state, int t, const Vector& v) const = 0;
  /// Jᵀ·v. Unless `at_weights` is empty, it gets the gradient of v·step for the model's flat weights.
  [[nodiscard]] virtual Vector adjoint(const Vector& state, int t, const Vector& v,
                                       std::span<float> at_weights) const = 0;
  /// Throws InputError where the step has no Jacobian.
  virtual void require_smooth(const Vector& /*state*/, int /*t*/) const {}

  [[nodiscard]] Vector pull_back(const Vector& state, int t, const Vector& v) const {
    return adjoint(state, t, v, {});
  }
};

/// The states before step 0, 1, … `steps`.
std::vector<Dynamics::Vector> trajectory_of(const Dynamics& dynamics, int steps);

/// What each step along a trajectory does to a small disturbance, as factors in amplitude.
struct Amplification {
  std::vector<double> worst_case;  ///< The largest singular value of J, by power iteration: a lower bound.
  std::vector<double> carried;  ///< For one disturbance carried along: it tends to the slowest mode's rate.
};

Amplification amplification_along(const Dynamics& dynamics, int steps);

/// The leading Lyapunov exponents along the whole trajectory, per step and largest first. The first tenth of
/// it only turns the disturbances into place. A direction that dies out has −∞.
std::vector<double> lyapunov_exponents(const Dynamics& dynamics, int count);

}  // namespace reclab
