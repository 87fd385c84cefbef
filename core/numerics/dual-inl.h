// Dual numbers: a formula evaluated on them gives its directional derivative as well.
#if defined(RECLAB_DUAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_DUAL_INL_H
#undef RECLAB_DUAL_INL_H
#else
#define RECLAB_DUAL_INL_H
#endif

#include "core/numerics/complex-inl.h"
#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

struct Dual {
  Lanes value;
  Lanes slope;
};

HWY_INLINE Dual operator+(const Dual& a, const Dual& b) { return {a.value + b.value, a.slope + b.slope}; }
HWY_INLINE Dual operator-(const Dual& a, const Dual& b) { return {a.value - b.value, a.slope - b.slope}; }
HWY_INLINE Dual operator*(const Dual& a, const Dual& b) {
  return {a.value * b.value, a.slope * b.value + a.value * b.slope};
}
HWY_INLINE Dual operator+(float a, const Dual& b) { return {a + b.value, b.slope}; }
HWY_INLINE Dual operator*(float a, const Dual& b) { return {a * b.value, a * b.slope}; }

HWY_INLINE Dual reciprocal(const Dual& a) {
  const Lanes inverse = reciprocal(a.value);
  return {inverse, -a.slope * inverse * inverse};
}
HWY_INLINE Dual exp(const Dual& a) { return {exp(a.value), a.slope * exp(a.value)}; }
HWY_INLINE Dual sqrt(const Dual& a) { return {sqrt(a.value), 0.5F * a.slope / sqrt(a.value)}; }
HWY_INLINE Dual tanh(const Dual& a) {
  const Lanes value = tanh(a.value);
  return {value, a.slope * (1.0F - value * value)};
}
HWY_INLINE Dual sign(const Dual& a) { return {sign(a.value), 0.0F}; }
HWY_INLINE Dual abs(const Dual& a) { return {abs(a.value), a.slope * sign(a.value)}; }
HWY_INLINE Dual relu(const Dual& a) { return {relu(a.value), zero_unless(0.0F < a.value, a.slope)}; }
HWY_INLINE Dual sin(const Dual& a) { return {sin(a.value), a.slope * cos(a.value)}; }
HWY_INLINE Dual cos(const Dual& a) { return {cos(a.value), -a.slope * sin(a.value)}; }

HWY_INLINE Complex<Dual> dual(const Complex<Lanes>& value, const Complex<Lanes>& slope = {0.0F, 0.0F}) {
  return {{value.re, slope.re}, {value.im, slope.im}};
}
HWY_INLINE Lanes value_of(const Dual& a) { return a.value; }
HWY_INLINE Lanes slope_of(const Dual& a) { return a.slope; }
HWY_INLINE Complex<Lanes> value_of(const Complex<Dual>& z) { return {z.re.value, z.im.value}; }
HWY_INLINE Complex<Lanes> slope_of(const Complex<Dual>& z) { return {z.re.slope, z.im.slope}; }

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
