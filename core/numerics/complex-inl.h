// Complex arithmetic, written out over any real type: vectors, tensors or dual numbers.
#if defined(RECLAB_COMPLEX_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_COMPLEX_INL_H
#undef RECLAB_COMPLEX_INL_H
#else
#define RECLAB_COMPLEX_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

template <class Real>
struct Complex {
  Real re;
  Real im;
};

template <class Real>
HWY_INLINE Complex<Real> operator+(const Complex<Real>& a, const Complex<Real>& b) {
  return {a.re + b.re, a.im + b.im};
}

template <class Real>
HWY_INLINE Complex<Real> operator-(const Complex<Real>& a, const Complex<Real>& b) {
  return {a.re - b.re, a.im - b.im};
}

template <class Real>
HWY_INLINE Complex<Real> operator*(const Complex<Real>& a, const Complex<Real>& b) {
  return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

template <class Real>
HWY_INLINE Complex<Real> operator*(const Complex<Real>& a, const Real& b) {
  return {a.re * b, a.im * b};
}

/// sum + a·b, ordered so that it contracts to four fused multiply-adds.
template <class Real>
HWY_INLINE Complex<Real> mul_add(const Complex<Real>& a, const Complex<Real>& b, const Complex<Real>& sum) {
  return {sum.re + a.re * b.re - a.im * b.im, sum.im + a.re * b.im + a.im * b.re};
}

/// sum + conj(a)·b.
template <class Real>
HWY_INLINE Complex<Real> conj_mul_add(const Complex<Real>& a, const Complex<Real>& b,
                                      const Complex<Real>& sum) {
  return {sum.re + a.re * b.re + a.im * b.im, sum.im + a.re * b.im - a.im * b.re};
}

/// conj(a)·b: how a gradient b passes back through a factor a.
template <class Real>
HWY_INLINE Complex<Real> conj_mul(const Complex<Real>& a, const Complex<Real>& b) {
  return {a.re * b.re + a.im * b.im, a.re * b.im - a.im * b.re};
}

template <class Real>
HWY_INLINE Complex<Real> conj_mul(const Real& a, const Complex<Real>& b) {
  return b * a;
}

/// The inner product of two points in the plane.
template <class Real>
HWY_INLINE Real dot(const Complex<Real>& a, const Complex<Real>& b) {
  return a.re * b.re + a.im * b.im;
}

template <class Real>
HWY_INLINE Real intensity(const Complex<Real>& z) {
  return dot(z, z);
}

template <class Real>
HWY_INLINE Complex<Real> phasor(const Real& angle) {
  return {cos(angle), sin(angle)};
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
