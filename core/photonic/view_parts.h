#pragma once

#include "core/figure/parts.h"

// What the photonic views have in common.
namespace reclab::photonic {

/// Passes from 1 to `last`, spaced logarithmically.
Axis pass_axis(int last);
inline Axis class_axis(const Text& label) { return category_axis(label, kClasses); }
/// "`what`, noise 0.6 · photonic/clean, …", with any setting that is not the run's own.
Text provenance(const Scene& scene, const Text& what);
Text validation_provenance(const Scene& scene, int samples);

}  // namespace reclab::photonic
