#pragma once

#include "core/data/image_set.h"
#include "core/photonic/backend.h"
#include "core/training/model.h"

namespace reclab::photonic {

/// The machine as a classifier of `images`, for the trainer.
std::unique_ptr<Model> make_model(std::shared_ptr<const ImageSet> images, std::unique_ptr<Backend> backend,
                                  uint64_t seed);

/// The T of one training step: one of 1, 2, 4, … up to photonic.recurrences, each as likely as the others.
int draw_recurrences(const Settings& settings, uint64_t seed, int64_t step);

/// The weight of each pass in the loss L_T + λ·mean(L_t for t < T).
std::vector<float> supervision(int passes, double intermediate_weight);

}  // namespace reclab::photonic
