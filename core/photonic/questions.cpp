#include "core/photonic/questions.h"

#include "core/data/corruption.h"

namespace reclab::photonic {

Question ask(const Image& clean, const Settings& settings, RandomKey key) {
  return {corrupt(clean, settings, key.with(0)), key.with(1)};
}

Question ask_as_in_training(const Image& clean, const Settings& settings, RandomKey key) {
  return {corrupt_as_in_training(clean, settings, key.with(0)), key.with(1)};
}

Batch held_out_batch(const ImageSet& images, Split split, int first, int count, const Settings& settings,
                     uint64_t seed, Ask how) {
  const RandomKey key(seed, split == Split::Test ? "test question" : "validation question");
  return {count, [&images, &settings, split, first, key, how](int sample) {
            const int index = first + sample;
            return Example{how(images.image(split, index), settings, key.with(index)),
                           images.label(split, index)};
          }};
}

}  // namespace reclab::photonic
