// Several vectors as one number. A long formula on one vector leaves the core waiting for each result; on
// these, independent instructions stand side by side.
#if defined(RECLAB_ABREAST_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_ABREAST_INL_H
#undef RECLAB_ABREAST_INL_H
#else
#define RECLAB_ABREAST_INL_H
#endif

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

template <int kCount>
struct Abreast {
  Lanes each[kCount];

  HWY_INLINE Abreast() = default;
  HWY_INLINE Abreast(Lanes all) : Abreast(of([&](int) HWY_ATTR { return all; })) {}
  HWY_INLINE Abreast(float all) : Abreast(Lanes(all)) {}

  /// From make(0) to make(kCount - 1).
  template <class Make>
  HWY_INLINE static Abreast of(const Make& make) {
    Abreast made;
#pragma GCC unroll 4
    for (int i = 0; i < kCount; ++i) made.each[i] = make(i);
    return made;
  }
};

// Macros, because a friend defined in its class would not get the vector target.
#define RECLAB_ABREAST_OPERATOR(op)                                                            \
  template <int kCount>                                                                        \
  HWY_INLINE Abreast<kCount> operator op(const Abreast<kCount>& a, const Abreast<kCount>& b) { \
    return Abreast<kCount>::of([&](int i) HWY_ATTR { return a.each[i] op b.each[i]; });        \
  }                                                                                            \
  template <int kCount>                                                                        \
  HWY_INLINE Abreast<kCount> operator op(float a, const Abreast<kCount>& b) {                  \
    return Abreast<kCount>(a) op b;                                                            \
  }
#define RECLAB_ABREAST_FUNCTION(name)                                            \
  template <int kCount>                                                          \
  HWY_INLINE Abreast<kCount> name(const Abreast<kCount>& a) {                    \
    return Abreast<kCount>::of([&](int i) HWY_ATTR { return name(a.each[i]); }); \
  }

RECLAB_ABREAST_OPERATOR(+)
RECLAB_ABREAST_OPERATOR(-)
RECLAB_ABREAST_OPERATOR(*)
RECLAB_ABREAST_FUNCTION(abs)
RECLAB_ABREAST_FUNCTION(reciprocal)
RECLAB_ABREAST_FUNCTION(relu)
RECLAB_ABREAST_FUNCTION(sign)
RECLAB_ABREAST_FUNCTION(tanh)
#undef RECLAB_ABREAST_OPERATOR
#undef RECLAB_ABREAST_FUNCTION

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
