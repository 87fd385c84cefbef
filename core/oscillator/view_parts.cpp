#include "core/oscillator/view_parts.h"

#include "core/oscillator/subject.h"
#include "core/training/views.h"

namespace reclab::oscillator {

Text pair_provenance(const Scene& scene, const Text& what) {
  const Pair pair = chosen_pair(scene).pair;
  const Text name = has_task(scene.settings)
                        ? TR("pair %1 of layer %2").arg(scene.cursor.unit).arg(scene.cursor.layer)
                        : TR("one pair");
  return TR("%1 (ω = %2, μ = %3, R = %4) · %5")
      .arg(name)
      .arg(brief(pair.omega))
      .arg(brief(pair.mu))
      .arg(brief(pair.radius))
      .arg(what);
}

Axis step_axis(const Scene& scene) {
  return {TR("step"), Range{0, static_cast<double>(last_step(scene.settings))}};
}

}  // namespace reclab::oscillator
