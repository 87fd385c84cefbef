#pragma once

#include <span>

#include "core/training/run.h"

namespace reclab {

double gradient_norm(std::span<const float> gradient);

/// The share of the peak learning rate at `step`: a short rise, then a cosine.
double schedule(int64_t step, int64_t total_steps);

/// The checkpoint one step after `from`, for the gradient scaled by `gradient_scale`. `paces` holds each
/// weight's multiple of the learning rate.
Checkpoint adam_step(const Checkpoint& from, std::span<const float> gradient, std::span<const float> paces,
                     double gradient_scale, double learning_rate);

}  // namespace reclab
