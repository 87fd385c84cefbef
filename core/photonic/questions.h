#pragma once

#include "core/data/image_set.h"
#include "core/photonic/backend.h"

namespace reclab::photonic {

/// The only way from a clean image to the machine: corrupted once, with `key` naming all its randomness.
Question ask(const Image& clean, const Settings& settings, RandomKey key);
Question ask_as_in_training(const Image& clean, const Settings& settings, RandomKey key);
using Ask = Question (*)(const Image&, const Settings&, RandomKey);

/// `count` samples of the validation or test split from `first` on. Each is corrupted in the same way at
/// every step and for every machine with this seed. The batch refers to `images` and `settings`.
Batch held_out_batch(const ImageSet& images, Split split, int first, int count, const Settings& settings,
                     uint64_t seed, Ask how = ask);

}  // namespace reclab::photonic
