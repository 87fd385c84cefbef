// The router's pointwise mathematics, over any real type.
#if defined(RECLAB_ROUTER_FORMULAS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_ROUTER_FORMULAS_INL_H
#undef RECLAB_ROUTER_FORMULAS_INL_H
#else
#define RECLAB_ROUTER_FORMULAS_INL_H
#endif

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

/// The context moves towards a candidate, as far as its gate lets it.
template <class Real>
struct Renewal {
  HWY_INLINE static Renewal driven(const Real& at_gate, const Real& at_candidate) {
    return {0.5F + 0.5F * tanh(0.5F * at_gate), tanh(at_candidate)};
  }

  HWY_INLINE Real applied(const Real& context, float rate) const {
    return relaxed(context, candidate, Real(rate * gate));
  }

  /// The gradient at the two drives. `flow` comes in at the new context and leaves at the old.
  HWY_INLINE Renewal adjoint(const Real& context, float rate, Real& flow) const {
    const Real taken = rate * gate * flow;
    flow = flow - taken;
    return {taken * (candidate - context) * (1.0F - gate), taken * (1.0F - candidate * candidate)};
  }

  Real gate;
  Real candidate;
};

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
