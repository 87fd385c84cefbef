#pragma once

#include "core/figure/parts.h"
#include "core/training/views.h"

namespace reclab::oscillator {

/// Names the chosen pair and its constants, and then `what` was done with it.
Text pair_provenance(const Scene& scene, const Text& what);

Axis step_axis(const Scene& scene);

}  // namespace reclab::oscillator
