#include "core/router/found_regimes.h"
#include <cmath>
#include "core/analysis/classification.h"
#include "core/figure/parts.h"
#include "core/forecast/views.h"
#include "core/router/backend.h"
#include "core/router/subject.h"
#include "core/router/survey.h"
#include "core/router/views.h"

namespace reclab::router {

Route regimes_found(const Router& router, std::span<const float> weights, const sequence::Batch& windows) {
  constexpr int kAtOnce = 1024;
  Route found{router.experts};
  for (int first = 0; first < windows.size; first += kAtOnce) {
    for (const Route& route : routes_of(
             router, weights,
             {std::min(kAtOnce, windows.size - first), [&](int i) { return windows.sequence(first + i); }})) {
      found.active.push_back(route.active.back());
      found.scores.insert(found.scores.end(), route.scores.end() - router.experts, route.scores.end());
      if (!route.regimes.empty()) found.regimes.push_back(route.regimes.back());
    }
  }
  return found;
}

void record_regimes(const Router& router, const Route& found, Evaluation& evaluation) {
  const Survey survey(router.latch, {&found, 1});
  evaluation.metrics.insert({{"switches", survey.switches},
                             {"collapsed", survey.collapsed()},
                             {"idle_experts", survey.idle_experts()}});
  for (size_t expert = 0; expert < survey.use.size(); ++expert)
    evaluation.metrics["use_by_expert." + std::to_string(expert)] = survey.use[expert];
  evaluation.arrays["evaluation/forecast/expert"] = {{found.steps()}, {"row"}, found.active};
  if (found.regimes.empty()) return;
  evaluation.metrics.insert({{"regime_accuracy", survey.regime_accuracy},
                             {"commonest_label_share", commonest_share(found.regimes)},
                             {"true_switches", survey.true_switches}});
}

Figure regimes_view(const Scene& scene) {
  constexpr int32_t kMostRows = 600;
  const auto series = forecast::open_series(scene.settings);
  require_experts(scene.settings);
  const forecast::Recording& recording = *series->recording;
  const Router router(scene.settings);
  const std::vector<int32_t> origins =
      series->origins_in({std::max(0, recording.shown().end - kMostRows), recording.shown().end});
  if (origins.empty()) throw InputError(TR("The last rows before the test split hold no whole window."));
  const Route found = regimes_found(
      router, scene.run->latest->weights,
      {static_cast<int>(origins.size()), [&](int i) { return series->sequence(origins[i], router.task); }});
  const Survey survey(router.latch, {&found, 1});

  const forecast::RowAxis across(recording, {origins.front(), origins.back() + 1});
  const int target = series->targets_to_draw().front();
  const int channel = series->scaling.targets[target];
  Plot signal{across.axis(),
              {Text::verbatim(series->target_name(target))},
              {across.channel({{}, Mark::Line, kMutedColour}, channel)}};
  for (int expert = 0; expert < router.experts; ++expert) {
    Series points{TR("expert %1").arg(expert), Mark::Specks, expert};
    for (size_t i = 0; i < origins.size(); ++i) {
      if (found.active[i] == expert)
        add_point(points, across.place(origins[i]), recording.row(origins[i])[channel]);
    }
    add_unless_empty(signal, points);
  }
  Figure figure{
      TR("The regimes that the router found"),
      forecast::provenance(scene, *series, TR("the last %1 steps before the test split").arg(origins.size())),
      {{survey.collapsed() ? TR("⚠ Collapsed: one expert does the work")
                           : TR("The active expert at each step"),
        signal}}};
  if (found.regimes.empty()) return figure;
  Plot labels{across.axis(),
              category_axis(TR("label"), static_cast<int>(survey.transitions.size()),
                            [&](int label) {
                              return label < std::ssize(recording.label_names)
                                         ? Text::verbatim(recording.label_names[label])
                                         : TR("none");
                            }),
              {{TR("true"), Mark::Line, kMutedColour}, {TR("the active expert's match"), Mark::Specks, 0}}};
  for (size_t i = 0; i < origins.size(); ++i) {
    add_point(labels.series[0], across.place(origins[i]), found.regimes[i]);
    add_point(labels.series[1], across.place(origins[i]), survey.places[found.active[i]]);
  }
  figure.panels.push_back({TR("Labels right: %1%; one expert alone would get %2%")
                               .arg(brief(100 * survey.regime_accuracy))
                               .arg(brief(100 * commonest_share(found.regimes))),
                           labels});
  return figure;
}

}  // namespace reclab::router
