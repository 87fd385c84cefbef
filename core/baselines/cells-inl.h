// The baselines' pointwise mathematics, over any real type. core/sequence/cells-inl.h says what a cell is.
#if defined(RECLAB_BASELINES_CELLS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_BASELINES_CELLS_INL_H
#undef RECLAB_BASELINES_CELLS_INL_H
#else
#define RECLAB_BASELINES_CELLS_INL_H
#endif

#include <array>

#include "core/numerics/dual-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

/// A cell with one state for each unit, a recurrent matrix, and at most a bias of its own.
template <int kGates, int kBiases>
struct DenseCell {
  static constexpr int kStates = 1;
  static constexpr int kDrives = kGates;
  static constexpr int kCoefficients = kBiases;
  static constexpr bool kRecurrent = true;

  template <class Real>
  HWY_INLINE static std::array<Real, kBiases> coefficients(const std::array<Real, 3>& learned,
                                                           const std::array<Real, 3>& /*scale*/) {
    if constexpr (kBiases == 0) {
      return {};
    } else {
      return {learned[0]};
    }
  }
};

/// h′ = tanh(Wh + drive).
struct RnnCell : DenseCell<1, 0> {
  template <class Unit, class Real = typename Unit::Number>
  HWY_INLINE std::array<Real, 1> step(const Unit& unit) const {
    return {tanh(unit.mixed[0] + unit.drive[0])};
  }

  template <class Unit, class Real>
  HWY_INLINE void adjoint(const Unit& unit, const std::array<Real, 1>& flow, Unit& gradient) const {
    const Real next = step(unit)[0];
    gradient.drive = gradient.mixed = {flow[0] * (1.0F - next * next)};
  }
};

/// h′ = sign(z)·max(0, |z| + b) for z = Wh + drive, which keeps a gradient's length wherever it passes it.
struct OrthogonalCell : DenseCell<1, 1> {
  template <class Unit, class Real = typename Unit::Number>
  HWY_INLINE std::array<Real, 1> step(const Unit& unit) const {
    const Real z = unit.mixed[0] + unit.drive[0];
    return {sign(z) * relu(abs(z) + unit.coefficients[0])};
  }

  template <class Unit, class Real>
  HWY_INLINE void adjoint(const Unit& unit, const std::array<Real, 1>& flow, Unit& gradient) const {
    const Real side = sign(step(unit)[0]);
    gradient.drive = gradient.mixed = {flow[0] * side * side};
    gradient.coefficients = {gradient.coefficients[0] + flow[0] * side};
  }
};

/// The gates are reset, update and candidate, and the reset acts after the recurrent product.
struct GruCell : DenseCell<3, 1> {
  template <class Real>
  struct Gates {
    Real reset;
    Real update;
    Real recalled;
    Real candidate;
  };

  template <class Unit, class Real = typename Unit::Number>
  HWY_INLINE static Gates<Real> gates_of(const Unit& unit) {
    const auto gate = [&](int i) HWY_ATTR -> Real {
      return 0.5F + 0.5F * tanh(0.5F * (unit.drive[i] + unit.mixed[i]));
    };
    const Real reset = gate(0);
    const Real recalled = unit.mixed[2] + unit.coefficients[0];
    return {reset, gate(1), recalled, tanh(unit.drive[2] + reset * recalled)};
  }

  template <class Unit, class Real = typename Unit::Number>
  HWY_INLINE std::array<Real, 1> step(const Unit& unit) const {
    const Gates<Real> gates = gates_of(unit);
    return {gates.candidate + gates.update * (unit.state[0] - gates.candidate)};
  }

  template <class Unit, class Real>
  HWY_INLINE void adjoint(const Unit& unit, const std::array<Real, 1>& flow, Unit& gradient) const {
    const auto [reset, update, recalled, candidate] = gates_of(unit);
    const Real renewed = flow[0] * (1.0F - update);
    const Real at_candidate = renewed * (1.0F - candidate * candidate);
    const Real at_recalled = at_candidate * reset;
    const Real at_reset = at_recalled * recalled * (1.0F - reset);
    const Real at_update = renewed * update * (unit.state[0] - candidate);
    gradient.state = {flow[0] * update};
    gradient.drive = {at_reset, at_update, at_candidate};
    gradient.mixed = {at_reset, at_update, at_recalled};
    gradient.coefficients = {gradient.coefficients[0] + at_recalled};
  }
};

/// A diagonal linear state-space layer: z′ = λz + γ·drive for complex z, with λ = exp(−rate + i·angle).
struct StateSpaceCell {
  static constexpr int kStates = 2;
  static constexpr int kDrives = 2;
  static constexpr int kCoefficients = 3;
  static constexpr bool kRecurrent = false;

  /// From the logs of the rate and the angle. γ gives slow and fast modes about the same variance.
  template <class Real>
  HWY_INLINE static std::array<Real, 3> coefficients(const std::array<Real, 3>& learned,
                                                     const std::array<Real, 3>& /*scale*/) {
    const Real rate = exp(learned[0]);
    const Complex<Real> eigenvalue = phasor(Real(exp(learned[1]))) * Real(exp(-1.0F * rate));
    return {eigenvalue.re, eigenvalue.im, sqrt(rate * reciprocal(0.5F + rate))};
  }

  template <class Unit, class Real = typename Unit::Number>
  HWY_INLINE std::array<Real, 2> step(const Unit& unit) const {
    const auto& [re, im, gain] = unit.coefficients;
    const Complex<Real> next =
        mul_add<Real>({re, im}, {unit.state[0], unit.state[1]}, {gain * unit.drive[0], gain * unit.drive[1]});
    return {next.re, next.im};
  }

  template <class Unit, class Real>
  HWY_INLINE void adjoint(const Unit& unit, const std::array<Real, 2>& flow, Unit& gradient) const {
    const auto& [re, im, gain] = unit.coefficients;
    auto& sums = gradient.coefficients;
    const Complex<Real> ahead{flow[0], flow[1]};
    const Complex<Real> back = conj_mul<Real>({re, im}, ahead);
    const Complex<Real> at_eigenvalue =
        conj_mul_add<Real>({unit.state[0], unit.state[1]}, ahead, {sums[0], sums[1]});
    gradient.state = {back.re, back.im};
    gradient.drive = {gain * flow[0], gain * flow[1]};
    sums = {at_eigenvalue.re, at_eigenvalue.im, sums[2] + dot<Real>(ahead, {unit.drive[0], unit.drive[1]})};
  }
};

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
