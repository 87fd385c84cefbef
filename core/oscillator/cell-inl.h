// One Van der Pol pair, over any real type: vectors on the CPU, tensors on a GPU, or dual numbers.
#if defined(RECLAB_OSCILLATOR_CELL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_OSCILLATOR_CELL_INL_H
#undef RECLAB_OSCILLATOR_CELL_INL_H
#else
#define RECLAB_OSCILLATOR_CELL_INL_H
#endif

#include <array>

#include "core/numerics/dual-inl.h"
#include "core/oscillator/cell.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

/// A point or a velocity in a pair's plane.
template <class Real>
struct Planar {
  Real x;
  Real y;
};

/// a + scale·b.
template <class Real>
HWY_INLINE Planar<Real> moved(const Planar<Real>& a, float scale, const Planar<Real>& b) {
  return {a.x + scale * b.x, a.y + scale * b.y};
}

/// ẋ = ωy + uₓ, ẏ = −ωx + (μ − loss·amplitude²)·y + u_y, where loss = μ/R².
template <class Real, oscillator::Damping kDamping>
struct VanDerPol {
  static constexpr bool kCircular = kDamping == oscillator::Damping::Circular;
  Real omega;
  Real mu;
  Real loss;
  Planar<Real> drive;

  [[nodiscard]] HWY_INLINE Real squared_amplitude(const Planar<Real>& z) const {
    if constexpr (kCircular) return z.x * z.x + z.y * z.y;
    return z.x * z.x;
  }
  [[nodiscard]] HWY_INLINE Real x_velocity(const Real& y) const { return omega * y + drive.x; }
  [[nodiscard]] HWY_INLINE Real y_velocity(const Planar<Real>& z, const Real& gain) const {
    return (drive.y - omega * z.x) + gain * z.y;
  }
  [[nodiscard]] HWY_INLINE Planar<Real> velocity(const Planar<Real>& z) const {
    return {x_velocity(z.y), y_velocity(z, mu - loss * squared_amplitude(z))};
  }

  /// The gradient at z, given `flow` at velocity(z). Adds the gradient of the constants to `sum`.
  HWY_INLINE Planar<Real> velocity_adjoint(const Planar<Real>& z, const Planar<Real>& flow,
                                           VanDerPol& sum) const {
    const Real amplitude = squared_amplitude(z);
    const Real at_gain = flow.y * z.y;
    sum = {sum.omega + flow.x * z.y - flow.y * z.x,
           sum.mu + at_gain,
           sum.loss - at_gain * amplitude,
           {sum.drive.x + flow.x, sum.drive.y + flow.y}};
    const Real outward = (-2.0F * loss) * at_gain;
    const Real at_y = omega * flow.x + (mu - loss * amplitude) * flow.y;
    return {outward * z.x - omega * flow.y, kCircular ? at_y + outward * z.y : at_y};
  }
};

/// An explicit Runge–Kutta method in which each stage looks along the one before.
template <oscillator::Integrator kMethod>
struct RungeKutta {
  /// Each stage's weight, and how far along it the next stage looks, as shares of the step.
  struct Stage {
    float weight;
    float reach;
  };
  static constexpr auto kStages = [] {
    if constexpr (kMethod == oscillator::Integrator::Euler) {
      return std::array{Stage{1, 0}};
    } else if constexpr (kMethod == oscillator::Integrator::Rk2) {
      return std::array{Stage{0, 0.5F}, Stage{1, 0}};
    } else {
      return std::array{Stage{1 / 6.0F, 0.5F}, Stage{1 / 3.0F, 0.5F}, Stage{1 / 3.0F, 1}, Stage{1 / 6.0F, 0}};
    }
  }();
  static constexpr int kVelocities = kStages.size();
  float h;

  template <class Field, class Real>
  HWY_INLINE Planar<Real> step(const Field& field, const Planar<Real>& z) const {
    Planar<Real> next = z;
    Planar<Real> at = z;
#pragma GCC unroll 4
    for (const Stage& stage : kStages) {
      const Planar<Real> velocity = field.velocity(at);
      if (stage.weight != 0) next = moved(next, h * stage.weight, velocity);
      if (stage.reach != 0) at = moved(z, h * stage.reach, velocity);
    }
    return next;
  }

  /// The gradient at z, given `flow` at step(z). The stages are computed again, which beats storing them.
  template <class Field, class Real>
  HWY_INLINE Planar<Real> adjoint(const Field& field, const Planar<Real>& z, const Planar<Real>& flow,
                                  Field& sum) const {
    Planar<Real> points[kVelocities] = {z};
#pragma GCC unroll 4
    for (int i = 1; i < kVelocities; ++i)
      points[i] = moved(z, h * kStages[i - 1].reach, field.velocity(points[i - 1]));
    Planar<Real> total = flow;
    Planar<Real> later = flow;
#pragma GCC unroll 4
    for (int i = kVelocities - 1; i >= 0; --i) {
      const float weight = h * kStages[i].weight;
      Planar<Real> at_velocity{weight * flow.x, weight * flow.y};
      if (kStages[i].reach != 0) at_velocity = moved(at_velocity, h * kStages[i].reach, later);
      later = field.velocity_adjoint(points[i], at_velocity, sum);
      total = {total.x + later.x, total.y + later.y};
    }
    return total;
  }
};

/// y moves first, with the loss term implicit so that no amplitude can make it overshoot; x follows the new
/// y.
struct SymplecticEuler {
  static constexpr int kVelocities = 1;
  float h;

  template <class Field, class Real>
  HWY_INLINE Real kept_share(const Field& field, const Planar<Real>& z) const {
    return reciprocal(1.0F + (h * field.loss) * field.squared_amplitude(z));
  }

  template <class Field, class Real>
  HWY_INLINE Planar<Real> step(const Field& field, const Planar<Real>& z) const {
    const Real y = (z.y + h * field.y_velocity(z, field.mu)) * kept_share(field, z);
    return {z.x + h * field.x_velocity(y), y};
  }

  template <class Field, class Real>
  HWY_INLINE Planar<Real> adjoint(const Field& field, const Planar<Real>& z, const Planar<Real>& flow,
                                  Field& sum) const {
    const Real y = step(field, z).y;
    const Real at_x_velocity = h * flow.x;
    const Real at_undamped = (flow.y + field.omega * at_x_velocity) * kept_share(field, z);
    const Real at_y_velocity = h * at_undamped;
    const Real at_damping = at_y_velocity * y;
    sum = {sum.omega + at_x_velocity * y - at_y_velocity * z.x,
           sum.mu + at_y_velocity * z.y,
           sum.loss - at_damping * field.squared_amplitude(z),
           {sum.drive.x + at_x_velocity, sum.drive.y + at_y_velocity}};
    const Real outward = (-2.0F * field.loss) * at_damping;
    const Real at_y = at_undamped + field.mu * at_y_velocity;
    return {flow.x - field.omega * at_y_velocity + outward * z.x,
            Field::kCircular ? at_y + outward * z.y : at_y};
  }
};

/// The pair as a cell of a sequence network: see core/sequence/cells-inl.h.
template <class Method, oscillator::Damping kDamping>
struct OscillatorCell {
  static constexpr int kStates = 2;
  static constexpr int kDrives = 2;
  static constexpr int kCoefficients = 3;
  static constexpr bool kRecurrent = false;
  Method method;
  float highest_omega;

  /// From the logs of the factors on ω, μ and R. That on ω levels off, or training would walk some pair past
  /// its integrator's stable step.
  template <class Real>
  HWY_INLINE std::array<Real, 3> coefficients(const std::array<Real, 3>& learned,
                                              const std::array<Real, 3>& scale) const {
    const Real unbounded = scale[0] * exp(learned[0]);
    const Real mu = scale[1] * exp(learned[1]);
    const Real radius = scale[2] * exp(learned[2]);
    return {unbounded * reciprocal(1.0F + (1 / highest_omega) * (unbounded - scale[0])), mu,
            mu * reciprocal(radius * radius)};
  }

  template <class Unit>
  HWY_INLINE static auto field_of(const Unit& unit) {
    const auto& [omega, mu, loss] = unit.coefficients;
    return VanDerPol<typename Unit::Number, kDamping>{omega, mu, loss, {unit.drive[0], unit.drive[1]}};
  }

  template <class Unit, class Real = typename Unit::Number>
  HWY_INLINE std::array<Real, 2> step(const Unit& unit) const {
    const Planar<Real> next = method.step(field_of(unit), Planar<Real>{unit.state[0], unit.state[1]});
    return {next.x, next.y};
  }

  template <class Unit, class Real>
  HWY_INLINE void adjoint(const Unit& unit, const std::array<Real, 2>& flow, Unit& gradient) const {
    auto sum = field_of(gradient);
    const Planar<Real> back =
        method.adjoint(field_of(unit), {unit.state[0], unit.state[1]}, Planar<Real>{flow[0], flow[1]}, sum);
    gradient.state = {back.x, back.y};
    gradient.drive = {sum.drive.x, sum.drive.y};
    gradient.coefficients = {sum.omega, sum.mu, sum.loss};
  }
};

/// Calls use(method) with the integrator that steps by `h`, so that the choice is made outside every loop.
template <class Use>
HWY_INLINE auto with_integrator(oscillator::Integrator integrator, float h, const Use& use) {
  using enum oscillator::Integrator;
  if (integrator == Euler) return use(RungeKutta<Euler>{h});
  if (integrator == Rk2) return use(RungeKutta<Rk2>{h});
  if (integrator == Rk4) return use(RungeKutta<Rk4>{h});
  return use(HWY_NAMESPACE::SymplecticEuler{h});
}

/// Calls use(OscillatorCell).
template <class Use>
HWY_INLINE auto with_oscillator(const oscillator::Cell& cell, const Use& use) {
  using enum oscillator::Damping;
  return with_integrator(cell.integrator, cell.h, [&]<class Method>(Method method) HWY_ATTR {
    if (cell.damping == Circular) return use(OscillatorCell<Method, Circular>{method, 2 * cell.omega});
    return use(OscillatorCell<Method, Textbook>{method, 2 * cell.omega});
  });
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
