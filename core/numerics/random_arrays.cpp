#include <Random123/threefry.h>

#include <algorithm>
#include <array>
#include <numbers>

#include "core/numerics/random.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/random_arrays.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr uint32_t kPairs = 64;
using Draws = std::array<float, 2 * kPairs>;

/// Calls take(i, first, second) with the random words of each pair in the batch that begins at `start`.
/// Threefry needs only 32-bit adds and rotations, so the loop vectorises.
template <class Take>
HWY_INLINE void draw_pairs(uint64_t key, size_t start, const Take& take) {
  const r123::Threefry2x32_R<13>::key_type halves{
      {static_cast<uint32_t>(key), static_cast<uint32_t>(key >> 32)}};
  for (uint32_t i = 0; i < kPairs; ++i) {
    const auto bits = r123::Threefry2x32_R<13>()({{i, static_cast<uint32_t>(start)}}, halves);
    take(i, bits[0], bits[1]);
  }
}

HWY_FLATTEN void draw_uniform(uint64_t key, std::span<float> values) {
  alignas(64) Draws draws;
  for (size_t start = 0; start < values.size(); start += draws.size()) {
    draw_pairs(key, start, [&](uint32_t i, uint32_t first, uint32_t second) HWY_ATTR {
      draws[i] = static_cast<float>(static_cast<int32_t>(first >> 8)) * 0x1p-24F;
      draws[kPairs + i] = static_cast<float>(static_cast<int32_t>(second >> 8)) * 0x1p-24F;
    });
    std::copy_n(draws.begin(), std::min(draws.size(), values.size() - start), &values[start]);
  }
}

// Box-Muller.
HWY_FLATTEN void add_noise(uint64_t key, float deviation, std::span<float> values) {
  const hn::ScalableTag<float> d;
  alignas(64) Draws draws;
  for (size_t start = 0; start < values.size(); start += draws.size()) {
    draw_pairs(key, start, [&](uint32_t i, uint32_t first, uint32_t second) HWY_ATTR {
      draws[i] = static_cast<float>(static_cast<int32_t>(first >> 8) + 1) * 0x1p-24F;
      draws[kPairs + i] =
          static_cast<float>(static_cast<int32_t>(second)) * 0x1p-31F * std::numbers::pi_v<float>;
    });
    for (size_t i = 0; i < kPairs; i += hn::Lanes(d)) {
      const auto radius = hn::Sqrt(hn::Mul(hn::Set(d, -2.0F), hn::Log(d, hn::Load(d, &draws[i]))));
      const auto angle = hn::Load(d, &draws[kPairs + i]);
      hn::Store(hn::Mul(radius, hn::Cos(d, angle)), d, &draws[i]);
      hn::Store(hn::Mul(radius, hn::Sin(d, angle)), d, &draws[kPairs + i]);
    }
    const size_t count = std::min(draws.size(), values.size() - start);
    for (size_t i = 0; i < count; ++i) values[start + i] += deviation * draws[i];
  }
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(add_noise);
HWY_EXPORT(draw_uniform);

void fill_uniform(RandomKey key, std::span<float> values) {
  HWY_DYNAMIC_DISPATCH(draw_uniform)(key.bits(), values);
}

void add_gaussian_noise(RandomKey key, float deviation, std::span<float> values) {
  HWY_DYNAMIC_DISPATCH(add_noise)(key.bits(), deviation, values);
}

}  // namespace reclab
#endif
