// The local linear operators on fields stored as in planes.h, their adjoints and their weight gradients.
// Complex weights are pairs of floats.
#if defined(RECLAB_FIELD_OPERATORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_FIELD_OPERATORS_INL_H
#undef RECLAB_FIELD_OPERATORS_INL_H
#else
#define RECLAB_FIELD_OPERATORS_INL_H
#endif

#include <array>
#include <type_traits>

#include "core/numerics/complex-inl.h"
#include "core/numerics/lanes-inl.h"
#include "core/numerics/planes.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

/// One vector of pixels of one channel.
using Wave = Complex<Lanes>;

HWY_INLINE Wave load_wave(const float* re, ptrdiff_t to_im = kPlaneStride) {
  return {Lanes::load(re), Lanes::load(re + to_im)};
}

HWY_INLINE void store_wave(const Wave& wave, float* re, ptrdiff_t to_im = kPlaneStride) {
  wave.re.store(re);
  wave.im.store(re + to_im);
}

HWY_INLINE void add_wave(const Wave& wave, float* re, ptrdiff_t to_im = kPlaneStride) {
  store_wave(load_wave(re, to_im) + wave, re, to_im);
}

HWY_INLINE Wave zero_unless(LaneMask keep, const Wave& wave) {
  return {zero_unless(keep, wave.re), zero_unless(keep, wave.im)};
}

/// Consecutive vectors held in registers, so that one broadcast weight serves them all.
template <int kVectors>
struct Strip {
  Wave waves[kVectors];

  HWY_INLINE Strip() {
    for (Wave& wave : waves) wave = {0.0F, 0.0F};
  }

  /// Adds weight·source, or conj(weight)·source.
  template <bool kConjugate>
  HWY_INLINE void accumulate(const float* weight, const float* source) {
    const Wave factor{weight[0], weight[1]};
    for (int i = 0; i < kVectors; ++i) {
      const Wave term = load_wave(source + i * Lanes::kCount);
      waves[i] = kConjugate ? conj_mul_add(factor, term, waves[i]) : mul_add(factor, term, waves[i]);
    }
  }

  HWY_INLINE void store(float* to) const {
    for (int i = 0; i < kVectors; ++i) store_wave(waves[i], to + i * Lanes::kCount);
  }
};

/// Calls visit(length, pixel) for strips that cover a plane; `length` is an integral_constant.
template <class Visit>
HWY_INLINE void for_each_strip(const Visit& visit) {
  constexpr int kVectors = kImagePixels / Lanes::kCount;
  // Eight sums hide the latency of two multiply-add units; AVX-512 has the registers for fourteen.
  constexpr int kLength = Lanes::kCount == 16 ? 7 : 4;
  constexpr int kWhole = kVectors / kLength * kLength * Lanes::kCount;
  for (int pixel = 0; pixel < kWhole; pixel += kLength * Lanes::kCount) {
    visit(std::integral_constant<int, kLength>(), pixel);
  }
  if constexpr (kVectors % kLength != 0) visit(std::integral_constant<int, kVectors % kLength>(), kWhole);
}

/// Which pixels have a neighbour `shift` columns to the right. For the others it would be in another row.
HWY_INLINE LaneMask has_neighbour(int pixel, int shift) {
  alignas(64) static constexpr auto kColumns = [] {
    std::array<float, kImagePixels> columns{};
    for (int i = 0; i < kImagePixels; ++i) columns[i] = static_cast<float>(i % kImageSide);
    return columns;
  }();
  const Lanes column = Lanes::load(&kColumns[pixel]);
  return shift < 0 ? Lanes(-0.5F - shift) < column : column < Lanes(kImageSide - 0.5F - shift);
}

/// A 3×3 stencil on one channel: out(y, x) = Σ taps[j][i]·in(y + (j-1)·reach, x + (i-1)·reach), with
/// darkness outside the frame. Writes one strip of `out`.
template <int kVectors, bool kAdjoint = false>
HWY_INLINE void apply_stencil(const float* taps, int reach, const float* in, int pixel, float* out) {
  const auto add_column = [&](Strip<kVectors>& sum, int column) HWY_ATTR {
#pragma GCC unroll 1
    for (int row = -1; row <= 1; ++row) {
      const int tap = 4 + (kAdjoint ? -1 : 1) * (3 * row + column);
      sum.template accumulate<kAdjoint>(taps + 2 * tap, in + pixel + (row * kImageSide + column) * reach);
    }
  };
  Strip<kVectors> left;
  add_column(left, -1);
  left.store(out + pixel);
  Strip<kVectors> sum;
  add_column(sum, 1);
  for (int i = 0; i < kVectors; ++i) {
    const int at = pixel + i * Lanes::kCount;
    sum.waves[i] = zero_unless(has_neighbour(at, reach), sum.waves[i]) +
                   zero_unless(has_neighbour(at, -reach), load_wave(out + at));
  }
  add_column(sum, 0);
  sum.store(out + pixel);
}

/// One strip of channel `channel` of matrix·in, or of its adjoint. `in` points at the strip in channel 0.
template <int kVectors, bool kAdjoint = false>
HWY_INLINE Strip<kVectors> apply_coupler(const float* matrix, int channels, int channel, const float* in) {
  Strip<kVectors> sum;
  for (int other = 0; other < channels; ++other) {
    const int entry = kAdjoint ? other * channels + channel : channel * channels + other;
    sum.template accumulate<kAdjoint>(matrix + 2 * entry, in + other * kChannelStride);
  }
  return sum;
}

/// Adds Σ conj(source(p + n·source_step))·gradient(p) to the weight at n·weight_step, for n below kWeights.
template <int kWeights, class LoadGradient>
HWY_INLINE void correlate(const float* source, ptrdiff_t source_step, const LoadGradient& gradient,
                          float* weight_gradient, int weight_step) {
  // The four real products stay apart, so that no sum waits for another.
  Wave by_re[kWeights];
  Wave by_im[kWeights];
  for (int n = 0; n < kWeights; ++n) by_re[n] = by_im[n] = {0.0F, 0.0F};
  for (int pixel = 0; pixel < kImagePixels; pixel += Lanes::kCount) {
    const Wave flow = gradient(pixel);
    for (int n = 0; n < kWeights; ++n) {
      const float* at = source + pixel + n * source_step;
      by_re[n] = by_re[n] + flow * Lanes::load(at);
      by_im[n] = by_im[n] + flow * Lanes::load(at + kPlaneStride);
    }
  }
  for (int n = 0; n < kWeights; ++n) {
    weight_gradient[2 * n * weight_step] += (by_re[n].re + by_im[n].im).sum();
    weight_gradient[2 * n * weight_step + 1] += (by_re[n].im - by_im[n].re).sum();
  }
}

/// Adds one channel's gradient for its nine taps.
HWY_NOINLINE inline void add_stencil_gradient(int reach, const float* in, const float* out_gradient,
                                              float* tap_gradient) {
  const auto add_column = [&](auto column) HWY_ATTR {
    const auto gradient = [&](int pixel) HWY_ATTR {
      const Wave flow = load_wave(out_gradient + pixel);
      return column == 0 ? flow : zero_unless(has_neighbour(pixel, column * reach), flow);
    };
    correlate<3>(in + (column - kImageSide) * reach, kImageSide * reach, gradient,
                 tap_gradient + 2 * (column + 1), 3);
  };
  add_column(std::integral_constant<int, 0>());
  add_column(std::integral_constant<int, -1>());
  add_column(std::integral_constant<int, 1>());
}

HWY_NOINLINE inline void add_coupler_gradient(int channels, const float* in, const float* out_gradient,
                                              float* matrix_gradient) {
  for (int from = 0; from < channels; from += 2) {
    for (int to = 0; to < channels; ++to) {
      const auto gradient = [&](int pixel)
                                HWY_ATTR { return load_wave(out_gradient + to * kChannelStride + pixel); };
      float* entry = matrix_gradient + 2 * (to * channels + from);
      if (from + 1 < channels) {
        correlate<2>(in + from * kChannelStride, kChannelStride, gradient, entry, 1);
      } else {
        correlate<1>(in + from * kChannelStride, kChannelStride, gradient, entry, 1);
      }
    }
  }
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
