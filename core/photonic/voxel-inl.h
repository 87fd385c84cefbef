// What happens in one voxel, over any real type: vectors on the CPU, tensors on a GPU, or dual numbers.
#if defined(RECLAB_PHOTONIC_VOXEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_PHOTONIC_VOXEL_INL_H
#undef RECLAB_PHOTONIC_VOXEL_INL_H
#else
#define RECLAB_PHOTONIC_VOXEL_INL_H
#endif

#include "core/numerics/dual-inl.h"
#include "core/photonic/machine.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

/// A material: the factor, real or complex, that it applies to a field of a given intensity. That one
/// formula is all that a new material needs, because its derivative comes from dual numbers.
template <class Material>
concept NonlinearResponse =
    requires(const Material material, Dual intensity) { value_of(material.transmission(intensity)); };

struct SaturableResponse {
  float alpha;
  template <class Real>
  HWY_INLINE Real transmission(const Real& intensity) const {
    return reciprocal(1.0F + alpha * intensity);
  }
};

struct KerrResponse {
  float alpha;
  template <class Real>
  HWY_INLINE Complex<Real> transmission(const Real& intensity) const {
    return phasor(alpha * intensity);
  }
};

struct LinearResponse {
  template <class Real>
  HWY_INLINE Real transmission(const Real& intensity) const {
    return 1.0F + 0.0F * intensity;
  }
};

/// A user's table, as a series that Clenshaw's recurrence sums.
struct MeasuredResponse {
  float gain;  ///< α over the knee.
  float slope;
  float offset;
  std::span<const std::complex<float>> terms;

  template <class Real>
  HWY_INLINE Complex<Real> transmission(const Real& intensity) const {
    const Real free = offset + slope * reciprocal(1.0F + gain * intensity);
    const Real x = free - relu(-1.0F + free) + relu(-1.0F + -1.0F * free);
    const Real twice = 2.0F * x;
    const Real zero = 0.0F * x;
    Complex<Real> next{terms.back().real() + zero, terms.back().imag() + zero};
    Complex<Real> later{zero, zero};
    for (size_t k = terms.size() - 1; k-- > 0;) {
      const Real& factor = k > 0 ? twice : x;
      const Complex<Real> sum{terms[k].real() + (factor * next.re - later.re),
                              terms[k].imag() + (factor * next.im - later.im)};
      later = next;
      next = sum;
    }
    return next;
  }
};

/// Calls use(response) with the machine's own, so that the choice is made outside every loop over voxels.
template <class Use>
HWY_INLINE auto with_response(const photonic::Machine& machine, const Use& use) {
  if (machine.response == photonic::Response::Saturable) return use(SaturableResponse{machine.alpha});
  if (machine.response == photonic::Response::Kerr) return use(KerrResponse{machine.alpha});
  if (machine.response == photonic::Response::Linear) return use(LinearResponse{});
  const photonic::ResponseSeries& series = machine.measured;
  if (series.terms.size() < 2) throw InputError(TR("The response's table has not been read."));
  return use(MeasuredResponse{machine.alpha / series.knee, series.slope, series.offset, series.terms});
}

/// A mask's complex transmission. Its modulus is below 1 whatever the weights are.
template <class Real>
HWY_INLINE Complex<Real> passive_mask(const Real& amplitude_logit, const Real& phase,
                                      float slice_transmission) {
  return phasor(phase) * Real(slice_transmission * sigmoid(amplitude_logit));
}

template <NonlinearResponse Material, class Real>
HWY_INLINE Complex<Real> respond(const Material& material, const Complex<Real>& z) {
  return z * material.transmission(intensity(z));
}

/// Mask, pump and response.
template <NonlinearResponse Material, class Real>
HWY_INLINE Complex<Real> through_voxel(const Material& material, const Complex<Real>& mask,
                                       const Complex<Real>& pump, const Complex<Real>& field) {
  return respond(material, mul_add(mask, field, pump));
}

/// The gradient at z, given the gradient at respond(z).
template <NonlinearResponse Material>
HWY_INLINE Complex<Lanes> respond_adjoint(const Material& material, const Complex<Lanes>& z,
                                          const Complex<Lanes>& gradient) {
  // The intensity's slope along z is 2z; the 2 goes in here.
  const auto transmission = material.transmission(Dual{intensity(z), 2.0F});
  return conj_mul(value_of(transmission), gradient) + z * dot(gradient, z * slope_of(transmission));
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
