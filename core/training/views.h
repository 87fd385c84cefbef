#pragma once

#include "core/figure/view.h"

// Training curves, for any system. Live edits are vertical marks on them.
namespace reclab {

Figure loss_view(const Scene& scene);
Figure gradient_view(const Scene& scene);
/// Accuracy, gradient norm and learning rate.
Figure training_view(const Scene& scene);

/// For any plot against the training step.
void mark_edits(const Run& run, Plot& plot);

/// "photonic/clean, run 43dc, seed 0, step 1719".
Text describe_run(const Run& run);
/// The same, and every setting that is only being tried out.
Text describe_scene(const Scene& scene);

/// "the adding problem, validation sample 0 · oscillator/adding, run 43dc, …".
Text sample_provenance(const Scene& scene);
/// For the first `count` validation samples.
Text samples_provenance(const Scene& scene, int count);

}  // namespace reclab
