#include "core/oscillator/view_parts.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/oscillator/subject.h"
#include "core/oscillator/turns.h"
#include "core/training/views.h"

namespace reclab::oscillator {

Text brief(double value) { return Text::verbatim(fmt::format("{:.3g}", value)); }

Text sample_provenance(const Scene& scene) {
  return TR("%1, validation sample %2 · %3")
      .arg(task_title(scene.settings))
      .arg(scene.cursor.sample)
      .arg(describe_scene(scene));
}

Text samples_provenance(const Scene& scene, int count) {
  return TR("%1, %2 validation samples · %3")
      .arg(task_title(scene.settings))
      .arg(count)
      .arg(describe_scene(scene));
}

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

Series over_steps(Series series, const std::vector<double>& values) {
  constexpr ptrdiff_t kMostStretches = 400;
  const ptrdiff_t width = (std::ssize(values) + kMostStretches - 1) / kMostStretches;
  const auto keep = [&](auto place) {
    series.x.push_back(static_cast<double>(place - values.begin()));
    series.y.push_back(*place);
  };
  for (auto begin = values.begin(); begin != values.end();) {
    const auto end = begin + std::min(width, values.end() - begin);
    const auto [least, greatest] = std::minmax_element(begin, end);
    keep(std::min(least, greatest));
    if (least != greatest) keep(std::max(least, greatest));
    begin = end;
  }
  return series;
}

Series circle(double radius, Series series) {
  constexpr int kSides = 72;
  for (int i = 0; i <= kSides; ++i) {
    series.x.push_back(radius * std::cos(kTurn * i / kSides));
    series.y.push_back(radius * std::sin(kTurn * i / kSides));
  }
  return series;
}

double round_up(double value) {
  if (!(value > 0)) return 0;
  const double decade = std::pow(10, std::floor(std::log10(value)));
  for (const double rung : {1.0, 1.5, 2.0, 3.0, 5.0, 7.0}) {
    if (rung * decade >= value) return rung * decade;
  }
  return 10 * decade;
}

}  // namespace reclab::oscillator
