#pragma once

#include "core/figure/parts.h"
#include "core/photonic/evaluation.h"

// What the photonic views have in common.
namespace reclab::photonic {

/// Passes from 1 to `last`, spaced logarithmically.
Axis pass_axis(int last);
/// By number, unless the classes are the user's own.
Axis class_axis(const Scene& scene, const Text& label);
/// "`what`, noise 0.6 · photonic/clean, …", with any setting that is not the run's own.
Text provenance(const Scene& scene, const Text& what);
Text validation_provenance(const Scene& scene, int samples);

/// measure(frozen machine, validation split, samples, no monitor), for the scene's weights under `settings`.
template <class Measure>
auto on_validation(const Measure& measure, const Scene& scene, const Settings& settings, int samples) {
  const auto images = open_image_set(settings);
  return measure({*make_fused_backend(), scene.run->latest->weights, settings, *images, scene.run->seed},
                 Split::Validation, std::min(samples, images->size(Split::Validation)),
                 [](double) { return true; });
}

}  // namespace reclab::photonic
