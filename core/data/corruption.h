#pragma once

#include "core/config/settings.h"
#include "core/data/image.h"
#include "core/numerics/random.h"

namespace reclab {

extern const Parameter kCorruptionKind;
extern const Parameter kCorruptionSeverity;
extern const Parameter kShift;

/// `clean` as corruption.kind and corruption.severity spoil it, still within 0 to 1.
Image corrupt(const Image& clean, const Settings& settings, RandomKey key);

/// "clean", "noise 0.6" or "occlusion 40%".
Text describe_corruption(const Settings& settings);

/// Moved right and down by whole pixels, with black moving in.
Image shifted(const Image& image, int right, int down);
/// Moved by up to `most` pixels along each axis.
Image randomly_shifted(const Image& image, int64_t most, RandomKey key);

}  // namespace reclab
