// One slice of the volume on vectors: forward, back and along a disturbance.
#if defined(RECLAB_PHOTONIC_SLICE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_PHOTONIC_SLICE_INL_H
#undef RECLAB_PHOTONIC_SLICE_INL_H
#else
#define RECLAB_PHOTONIC_SLICE_INL_H
#endif

#include "core/numerics/field_operators-inl.h"
#include "core/photonic/volume.h"
#include "core/photonic/voxel-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

/// Where one slice's parts are, in a volume's coefficients or in their gradient.
template <class Float>
struct SliceParts {
  SliceParts(const photonic::Machine& machine, int slice, Float* all)
      : channels(machine.channels),
        reach(machine.reach(slice)),
        mask_to_im(machine.mask_weights()),
        stencils(all + machine.stencil_at(slice, 0)),
        coupler(all + machine.coupler_at(slice)),
        masks(all + machine.mask_at(slice, 0)),
        pumps(all + machine.pump_at(slice, 0)) {}

  HWY_INLINE Float* stencil(int channel) const { return stencils + channel * 2 * kStencilTaps; }
  HWY_INLINE Float* mask_at(int channel, int pixel) const { return masks + channel * kImagePixels + pixel; }
  HWY_INLINE Float* pump_at(int channel, int pixel) const {
    return pumps + channel * 2 * kImagePixels + pixel;
  }
  HWY_INLINE Wave mask(int channel, int pixel) const {
    return load_wave(mask_at(channel, pixel), mask_to_im);
  }
  HWY_INLINE Wave pump(int channel, int pixel) const {
    return load_wave(pump_at(channel, pixel), kImagePixels);
  }

  int channels;
  int reach;
  ptrdiff_t mask_to_im;
  Float* stencils;
  Float* coupler;
  Float* masks;
  Float* pumps;
};

using Slice = SliceParts<const float>;

template <bool kAdjoint>
HWY_NOINLINE HWY_FLATTEN void spread_channel(const float* taps, int reach, const float* in, float* out) {
  for_each_strip([&](auto length, int pixel)
                     HWY_ATTR { apply_stencil<length, kAdjoint>(taps, reach, in, pixel, out); });
}

HWY_INLINE void spread_field(const Slice& slice, const float* in, float* out) {
  for (int channel = 0; channel < slice.channels; ++channel) {
    const int at = channel * kChannelStride;
    spread_channel<false>(slice.stencil(channel), slice.reach, in + at, out + at);
  }
}

/// Calls visit(channel, pixel, wave) for every vector of coupler·in, or of its adjoint.
template <bool kAdjoint = false, class Visit>
HWY_INLINE void for_each_coupled(const Slice& slice, const float* in, const Visit& visit) {
  for_each_strip([&](auto length, int first) HWY_ATTR {
    for (int channel = 0; channel < slice.channels; ++channel) {
      constexpr int kLength = length;
      const auto strip = apply_coupler<kLength, kAdjoint>(slice.coupler, slice.channels, channel, in + first);
#pragma GCC unroll 8
      for (int i = 0; i < kLength; ++i) visit(channel, first + i * Lanes::kCount, strip.waves[i]);
    }
  });
}

template <bool kAdjoint>
HWY_NOINLINE HWY_FLATTEN void couple(const Slice slice, const float* in, float* out) {
  for_each_coupled<kAdjoint>(slice, in, [&](int channel, int pixel, const Wave& wave) HWY_ATTR {
    store_wave(wave, out + channel * kChannelStride + pixel);
  });
}

/// Stencil, coupler, mask, pump and response. `spread` keeps the stencil's output.
template <NonlinearResponse Material>
HWY_NOINLINE HWY_FLATTEN void slice_forward(const Material material, const Slice slice, const float* in,
                                            float* spread, float* out) {
  spread_field(slice, in, spread);
  for_each_coupled(slice, spread, [&](int channel, int pixel, const Wave& coupled) HWY_ATTR {
    store_wave(through_voxel(material, slice.mask(channel, pixel), slice.pump(channel, pixel), coupled),
               out + channel * kChannelStride + pixel);
  });
}

/// The coupler's output is worked out again: that is quicker than reading it from a larger tape.
template <NonlinearResponse Material>
HWY_NOINLINE HWY_FLATTEN void slice_adjoint(const Material material, const Slice slice, const float* in,
                                            const float* spread, float* flow, float* work,
                                            const SliceParts<float> gradient) {
  for_each_coupled(slice, spread, [&](int channel, int pixel, const Wave& coupled) HWY_ATTR {
    float* at = flow + channel * kChannelStride + pixel;
    const Wave mask = slice.mask(channel, pixel);
    const Wave at_pump =
        respond_adjoint(material, mul_add(mask, coupled, slice.pump(channel, pixel)), load_wave(at));
    const Wave at_mask = conj_mul_add(coupled, at_pump, gradient.mask(channel, pixel));
    add_wave(at_pump, gradient.pump_at(channel, pixel), kImagePixels);
    store_wave(at_mask, gradient.mask_at(channel, pixel), gradient.mask_to_im);
    store_wave(conj_mul(mask, at_pump), at);
  });
  add_coupler_gradient(slice.channels, spread, flow, gradient.coupler);
  couple<true>(slice, flow, work);
  for (int channel = 0; channel < slice.channels; ++channel) {
    const int at = channel * kChannelStride;
    add_stencil_gradient(slice.reach, in + at, work + at, gradient.stencil(channel));
    spread_channel<true>(slice.stencil(channel), slice.reach, work + at, flow + at);
  }
}

template <NonlinearResponse Material>
HWY_NOINLINE void slice_tangent(const Material material, const Slice slice, const float* spread, float* flow,
                                float* work) {
  spread_field(slice, flow, work);
  couple<false>(slice, work, flow);
  couple<false>(slice, spread, work);
  for (int channel = 0; channel < slice.channels; ++channel) {
    for (int pixel = 0; pixel < kImagePixels; pixel += Lanes::kCount) {
      const int at = channel * kChannelStride + pixel;
      const Complex<Dual> out =
          through_voxel(material, dual(slice.mask(channel, pixel)), dual(slice.pump(channel, pixel)),
                        dual(load_wave(work + at), load_wave(flow + at)));
      store_wave(slope_of(out), flow + at);
    }
  }
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
