#include "core/photonic/view_parts.h"

#include "core/data/corruption.h"
#include "core/data/image_set.h"
#include "core/training/views.h"

namespace reclab::photonic {

Axis pass_axis(int last) {
  Axis axis{.label = TR("passes T"), .range = Range{0.9, 1.1 * std::max(2, last)}, .logarithmic = true};
  for (int passes = 1; passes <= last; passes *= 2) {
    axis.ticks.push_back({static_cast<double>(passes), Text::verbatim(std::to_string(passes))});
  }
  return axis;
}

Text validation_provenance(const Scene& scene, int samples) {
  const Text source = source_title(scene.settings);
  return provenance(scene,
                    TR("%1, %2 validation samples")
                        .arg(source)
                        .arg(std::min(samples, open_image_set(scene.settings)->size(Split::Validation))));
}

Text provenance(const Scene& scene, const Text& what) {
  return TR("%1, %2 · %3").arg(what).arg(describe_corruption(scene.settings)).arg(describe_scene(scene));
}

Axis class_axis(const Scene& scene, const Text& label) {
  const std::vector<std::string> own = scene.settings.kept().names_at("classes");
  return category_axis(label, kClasses, [&](int k) {
    return Text::verbatim(own.empty() ? std::to_string(k) : k < std::ssize(own) ? own[k] : "");
  });
}

}  // namespace reclab::photonic
