// The flow's pointwise mathematics, over any real type. The field is rate·(goal − z), with goal = tanh(W·z +
// drive).
#if defined(RECLAB_STIELTJES_FORMULAS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_STIELTJES_FORMULAS_INL_H
#undef RECLAB_STIELTJES_FORMULAS_INL_H
#else
#define RECLAB_STIELTJES_FORMULAS_INL_H
#endif

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

template <class Real>
HWY_INLINE Real velocity(const Real& state, const Real& goal, const Real& rate) {
  return rate * (goal - state);
}

/// z′ = z + δ·f(z′), solved for the z′ outside the tanh: z′ = keep·z + pull·goal(z′).
template <class Real>
struct ImplicitStep {
  /// `reach` is δ·rate. At 0 the step keeps every bit.
  HWY_INLINE static ImplicitStep over(const Real& reach) {
    const Real keep = reciprocal(1.0F + reach);
    return {keep, reach * keep};
  }

  HWY_INLINE Real swept(const Real& before, const Real& goal) const { return keep * before + pull * goal; }
  /// The slope of `swept` in W·z′ + drive. With these on a diagonal G, I − δJ is (I − G·W)/keep.
  HWY_INLINE Real gain(const Real& goal) const { return pull * (1.0F - goal * goal); }

  Real keep;
  Real pull;
};

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
