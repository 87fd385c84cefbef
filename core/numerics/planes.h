#pragma once

#include "core/data/image.h"
#include "core/numerics/aligned.h"

// How the fused kernels store a complex field. Each channel is a real plane and then an imaginary one. A
// plane is its 784 pixels with no row padding, so every lane of every vector does useful work, and planes
// are kept apart by zeros, which a stencil reads in place of the rows above and below the frame.
namespace reclab {

constexpr int kStencilTaps = 9;
constexpr int kLongestReach = kImageSide / 2;
constexpr int kPlaneMargin = (kLongestReach * (kImageSide + 1) + 15) / 16 * 16;
constexpr int kPlaneStride = kImagePixels + kPlaneMargin;
constexpr int kChannelStride = 2 * kPlaneStride;

/// Room for `channels` channels that belongs to the calling thread and lasts until its next call. The
/// margins are zero as long as callers write only pixels; the pixels hold whatever was left there.
inline float* scratch_channels(size_t channels) {
  thread_local AlignedFloats storage;
  const size_t needed = kPlaneMargin + channels * kChannelStride;
  if (storage.size() < needed) storage.assign(needed, 0);
  return storage.data() + kPlaneMargin;
}

}  // namespace reclab
