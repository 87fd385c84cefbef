#pragma once

#include "core/config/settings.h"
#include "core/data/image.h"
#include "core/numerics/random.h"

namespace reclab {

extern const Parameter kCorruptionKind;
extern const Parameter kCorruptionSeverity;
extern const Parameter kCorruptionTraining;
extern const Parameter kHeldOut;
extern const Parameter kShift;

/// `clean` as corruption.kind and corruption.severity spoil it, still within 0 to 1.
Image corrupt(const Image& clean, const Settings& settings, RandomKey key);

/// The same as corruption.training says, with the family and the severity drawn for this image.
/// Throws InputError where that would be the family that is held out.
Image corrupt_as_in_training(const Image& clean, const Settings& settings, RandomKey key);
/// The most that training on all families asks of corruption.kind's.
double hard_severity(const Settings& settings);

/// "clean", "noise 0.6" or "occlusion 40%".
Text describe_corruption(const Settings& settings);

/// Moved right and down by whole pixels, with black moving in.
Image shifted(const Image& image, int right, int down);
/// Moved by up to `most` pixels along each axis.
Image randomly_shifted(const Image& image, int64_t most, RandomKey key);

}  // namespace reclab
