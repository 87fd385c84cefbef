#pragma once

#include "core/training/model.h"

namespace reclab::oscillator {

/// The model of a run without a task. It has nothing to train, and its evaluation is oscillator.probe.
std::unique_ptr<Model> make_probe_model(const Settings& settings, uint64_t seed);

}  // namespace reclab::oscillator
