#pragma once

#include "core/training/run.h"

// The layer by itself, untrained.
namespace reclab::stieltjes {

/// What `steps` steps of `method` over δ each leave of z = 1 under f = −λz. Euler takes δ in one step.
double decayed(const Settings& settings, const std::string& method, double rate, double delta, int steps);

/// The units that a flat stretch of clock changes by even a bit, beside a sequence whose clock runs.
int units_moved_by_a_flat(const Settings& settings, uint64_t seed);

Evaluation probe_layer(const Settings& settings, uint64_t seed);

}  // namespace reclab::stieltjes
