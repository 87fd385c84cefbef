#pragma once

#include "core/forecast/forecasts.h"
#include "core/stieltjes/backend.h"
#include "core/training/system.h"

namespace reclab::stieltjes {

extern const forecast::Forecaster kForecaster;

/// What one training step on `batch` takes.
Cost cost_of(const Stack& stack, std::span<const float> weights, const Batch& batch);
/// Adds the cost to `metrics`, where they do not have it yet.
void record_cost(const Stack& stack, std::span<const float> weights, const Batch& batch, Metrics& metrics);

/// Throws InputError when a rollout would take too much memory.
void require_room(const Stack& stack);

std::unique_ptr<Model> make_model(const Settings& settings, uint64_t seed, Device device);

}  // namespace reclab::stieltjes
