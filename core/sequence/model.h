#pragma once

#include "core/sequence/backend.h"
#include "core/training/system.h"

namespace reclab::sequence {

/// Adds a system's own metrics to the evaluation of a trained network, under the evaluation's settings.
using Measure =
    std::function<void(const Network&, std::span<const float> weights, const SequenceTask&, Evaluation&)>;

/// Throws InputError when the task's data cannot be read, or one sequence needs too much memory.
std::unique_ptr<Model> make_model(const Settings& settings, uint64_t seed, Device device,
                                  Measure measure = {});

/// The settings' own cell against the other kinds, each at the width that comes nearest in parameters.
Rivals rivals(const Settings& settings);

}  // namespace reclab::sequence
