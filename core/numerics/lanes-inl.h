// A Highway vector with the operators of a number, so that a formula can be written once for all backends.
#if defined(RECLAB_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_LANES_INL_H
#undef RECLAB_LANES_INL_H
#else
#define RECLAB_LANES_INL_H
#endif

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

struct Lanes {
  using Tag = hn::ScalableTag<float>;
  static constexpr int kCount = static_cast<int>(hn::MaxLanes(Tag()));

  hn::Vec<Tag> raw;

  HWY_INLINE Lanes() = default;
  HWY_INLINE explicit Lanes(hn::Vec<Tag> vector) : raw(vector) {}
  /// Implicit, so that a constant can stand in a formula.
  HWY_INLINE Lanes(float all) : raw(hn::Set(Tag(), all)) {}

  HWY_INLINE static Lanes load(const float* from) { return Lanes(hn::LoadU(Tag(), from)); }
  HWY_INLINE void store(float* to) const { hn::StoreU(raw, Tag(), to); }
  HWY_INLINE float sum() const { return hn::GetLane(hn::SumOfLanes(Tag(), raw)); }
};

using LaneMask = hn::Mask<Lanes::Tag>;

HWY_INLINE Lanes operator+(Lanes a, Lanes b) { return Lanes(hn::Add(a.raw, b.raw)); }
HWY_INLINE Lanes operator-(Lanes a, Lanes b) { return Lanes(hn::Sub(a.raw, b.raw)); }
HWY_INLINE Lanes operator*(Lanes a, Lanes b) { return Lanes(hn::Mul(a.raw, b.raw)); }
HWY_INLINE Lanes operator/(Lanes a, Lanes b) { return Lanes(hn::Div(a.raw, b.raw)); }
HWY_INLINE Lanes operator-(Lanes a) { return Lanes(hn::Neg(a.raw)); }
HWY_INLINE LaneMask operator<(Lanes a, Lanes b) { return hn::Lt(a.raw, b.raw); }
HWY_INLINE Lanes zero_unless(LaneMask keep, Lanes a) { return Lanes(hn::IfThenElseZero(keep, a.raw)); }

// Named as LibTorch names them.
HWY_INLINE Lanes reciprocal(Lanes a) { return 1.0F / a; }

HWY_INLINE Lanes sqrt(Lanes a) { return Lanes(hn::Sqrt(a.raw)); }
HWY_INLINE Lanes abs(Lanes a) { return Lanes(hn::Abs(a.raw)); }

// Min and Max may drop a NaN, which would hide a divergence; a comparison keeps it.
HWY_INLINE Lanes at_most(Lanes a, Lanes limit) { return Lanes(hn::IfThenElse(limit < a, limit.raw, a.raw)); }
HWY_INLINE Lanes relu(Lanes a) { return Lanes(hn::IfThenZeroElse(a < 0.0F, a.raw)); }
HWY_INLINE Lanes sign(Lanes a) { return zero_unless(0.0F < a, 1.0F) - zero_unless(a < 0.0F, 1.0F); }

// Highway's Exp is valid up to 104, and a float overflows from 88.
HWY_INLINE Lanes exp(Lanes a) { return Lanes(hn::Exp(Lanes::Tag(), at_most(a, 80.0F).raw)); }
HWY_INLINE Lanes sigmoid(Lanes a) { return reciprocal(1.0F + exp(-a)); }

/// A minimax rational fit, within 1e-6 and several times as fast as an exponential.
HWY_INLINE Lanes tanh(Lanes a) {
  const Lanes x(hn::CopySignToAbs(at_most(abs(a), 7.5F).raw, a.raw));
  const Lanes s = x * x;
  const Lanes above = ((1.19934619e-5F * s + 3.00214991e-3F) * s + 0.129729203F) * s + 1.0F;
  const Lanes below =
      (((2.64291841e-7F * s + 2.45961968e-4F) * s + 0.024023636F) * s + 0.463062064F) * s + 1.0F;
  return x * above / below;
}

/// One Euler step of τ·ẏ = goal − y, where `rate` is the step over τ.
template <class Real, class Rate>
HWY_INLINE Real relaxed(const Real& value, const Real& goal, const Rate& rate) {
  return value + rate * (goal - value);
}

// Highway's Sin and Cos are valid only within ±39000.
HWY_INLINE Lanes wrapped(Lanes angle) {
  constexpr float kTurn = 2 * std::numbers::pi_v<float>;
  return angle - kTurn * Lanes(hn::Round((angle * (1 / kTurn)).raw));
}
HWY_INLINE Lanes sin(Lanes angle) { return Lanes(hn::Sin(Lanes::Tag(), wrapped(angle).raw)); }
HWY_INLINE Lanes cos(Lanes angle) { return Lanes(hn::Cos(Lanes::Tag(), wrapped(angle).raw)); }

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
