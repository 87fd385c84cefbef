#include "core/photonic/view_parts.h"

#include "core/data/corruption.h"
#include "core/training/views.h"

namespace reclab::photonic {

Axis pass_axis(int last) {
  Axis axis{.label = TR("passes T"), .range = Range{0.9, 1.1 * std::max(2, last)}, .logarithmic = true};
  for (int passes = 1; passes <= last; passes *= 2) {
    axis.ticks.push_back({static_cast<double>(passes), Text::verbatim(std::to_string(passes))});
  }
  return axis;
}

Axis class_axis(const Text& label) {
  Axis axis{label, Range{-0.6, kClasses - 0.4}};
  for (int k = 0; k < kClasses; ++k)
    axis.ticks.push_back({static_cast<double>(k), Text::verbatim(std::to_string(k))});
  return axis;
}

Text provenance(const Scene& scene, const Text& what) {
  Text words =
      TR("%1, %2 · %3").arg(what).arg(describe_corruption(scene.settings)).arg(describe_run(*scene.run));
  const Settings& trained = scene.run->latest->settings;
  for (const Parameter* parameter : scene.settings.differences(trained)) {
    if (parameter->is_path()) continue;
    words = TR("%1 · %2 = %3 (last trained with %4)")
                .arg(words)
                .arg(parameter->key)
                .arg(to_string(scene.settings.value(*parameter)))
                .arg(to_string(trained.value(*parameter)));
  }
  return words;
}

}  // namespace reclab::photonic
