#include <fmt/core.h>

#include "core/figure/parts.h"
#include "core/router/mechanism.h"
#include "core/router/model.h"
#include "core/router/parameters.h"
#include "core/router/subject.h"
#include "core/router/system.h"
#include "core/router/views.h"
#include "core/training/views.h"

namespace reclab::router {
namespace {

Text percent(double share) { return Text::verbatim(fmt::format("{:.1f}", 100 * share)); }

/// The active one of two experts, as the evidence goes from 0 to 1 in `steps` steps and back.
Series swept(const Latch& latch, int steps, double lift, Series series) {
  const auto settling = static_cast<size_t>(10 / latch.leak);
  std::vector<float> shares(settling, 0);
  for (int step = 0; step <= steps; ++step)
    shares.push_back(static_cast<float>(step) / static_cast<float>(steps));
  shares.insert(shares.end(), settling, 1);
  const std::vector<float> rising = shares;
  shares.insert(shares.end(), rising.rbegin(), rising.rend());
  const std::vector<int32_t> active = follow_pair(latch, shares).active;
  const auto add = [&](size_t step, int32_t expert) {
    series.x.push_back(shares[step]);
    series.y.push_back(expert + (expert == 0 ? -lift : lift));
  };
  for (size_t step = settling; step < shares.size(); ++step) {
    const bool at_an_end = shares[step] == 0 || shares[step] == 1;
    if (active[step] == active[step - 1] &&
        (!at_an_end || (step > settling && shares[step] == shares[step - 1])))
      continue;
    add(step, active[step - 1]);
    add(step, active[step]);
  }
  return series;
}

Panel transition_panel(const Text& title, const Table& table) {
  const auto size = static_cast<int>(table.size());
  HeatMap map{.x_edges = unit_edges(size),
              .y_edges = unit_edges(size),
              .scale = {TR("% in a step"), Range{0.01, 100}, true}};
  for (const std::vector<double>& row : table) {
    for (const double share : row) {
      map.values.push_back(std::max(100 * share, 0.01));
      map.captions.push_back(std::isnan(share) ? TR("unused") : percent(share));
    }
  }
  return {title, Plot{.x = category_axis(TR("to regime"), size),
                      .y = category_axis(TR("from regime"), size),
                      .heat_map = map}};
}

}  // namespace

Figure loop_view(const Scene& scene) {
  require_experts(scene.settings);
  const Latch latch(scene.settings);
  const auto quick = static_cast<int>(std::lround(10 / latch.leak));
  return {TR("The hysteresis loop"),
          TR("two experts, with the evidence swept up and then down · %1").arg(describe_scene(scene)),
          {{TR("Loop of two experts: the stricter threshold decides"),
            Plot{{TR("evidence for expert 1"), Range{-0.03, 1.03}},
                 category_axis(TR("active expert"), 2),
                 {swept(latch, quick, 0.04, {TR("swept in %1 steps").arg(quick), Mark::DashedLine, 1}),
                  swept(latch, 20 * quick, 0, {TR("slowly"), Mark::Line, 0})}}}}};
}

Figure dwell_view(const Scene& scene) {
  const auto survey = survey_on_show(scene);
  const Text name = TR("Dwell times against their bounds");
  if (survey->dwells.empty()) {
    const Series none{{}, Mark::Line, 0, {1, static_cast<double>(system().steps(scene.settings))}, {0, 0}};
    return {name,
            survey_provenance(scene),
            {{TR("No dwell time: it never switched twice"),
              Plot{{TR("dwell time (steps)")}, {TR("count"), Range{0, 1}}, {none}}}}};
  }
  // The bounds are of a few steps and the longest stays of hundreds. Each bin holds whole numbers of steps.
  std::vector<int> edges{1};
  while (edges.back() <= std::ranges::max(survey->dwells))
    edges.push_back(std::max(edges.back() + 1, edges.back() * 5 / 4));
  std::vector<double> counts(edges.size() - 1);
  for (const int32_t dwell : survey->dwells)
    ++counts[std::ranges::upper_bound(edges, dwell) - edges.begin() - 1];
  Series outline{TR("%1 stays").arg(survey->dwells.size()), Mark::Line, 0};
  for (size_t bin = 0; bin < counts.size(); ++bin) {
    outline.x.insert(outline.x.end(), {static_cast<double>(edges[bin]), static_cast<double>(edges[bin + 1])});
    outline.y.insert(outline.y.end(), 2, counts[bin]);
  }
  outline.low.resize(outline.y.size());
  outline.high = outline.y;
  const double top = round_up(1.05 * std::ranges::max(counts));
  Plot plot{
      {.label = TR("dwell time (steps)"), .logarithmic = true}, {TR("count"), Range{0, top}}, {outline}};
  Text title =
      TR("Shortest stay: %1; without hysteresis there is no bound").arg(std::ranges::min(survey->dwells));
  if (survey->band_bound > 0) {
    const auto bound = [&](const Text& name, int colour, double at) {
      return Series{name.arg(brief(at)), Mark::DashedLine, colour, {at, at}, {0, top}};
    };
    plot.series.push_back(bound(TR("Δη/L_h = %1"), 1, survey->band_bound));
    plot.series.push_back(bound(TR("leak: %1"), 2, survey->leak_bound));
    title = (std::max(survey->band_bound, survey->leak_bound) <= 1
                 ? TR("Shortest stay: %1; bounds under a step say nothing")
                 : TR("Shortest stay: %1; under a bound: %2"))
                .arg(std::ranges::min(survey->dwells))
                .arg(survey->violations);
  }
  return {name, survey_provenance(scene), {{title, plot}}};
}

Figure transitions_view(const Scene& scene) {
  const auto survey = survey_on_show(scene);
  if (!survey->labelled)
    return {TR("Learned transition probabilities"),
            survey_provenance(scene),
            {transition_panel(TR("The router's transitions"), survey->transitions)}};
  return {TR("Learned and true transition probabilities"),
          survey_provenance(scene),
          {transition_panel(TR("The router's transitions"), survey->transitions),
           transition_panel(TR("The true ones"), survey->true_transitions)},
          2};
}

Figure band_view(const Scene& scene) {
  constexpr int kBands = 10;
  const Latch latch(scene.settings);
  const bool predicts = learns(scene.settings);
  const double middle = (latch.on + latch.off) / 2;
  const Range across{0, 1.9 * std::min(middle, 1 - middle)};
  const Series line{TR("router"), Mark::LineAndPoints, 0};
  const auto plot_of = [&](const Text& label) {
    return Plot{.x = {TR("Δη about %1").arg(brief(middle))},
                .y = {label},
                .series = {line},
                .markers = {latch.band()}};
  };
  std::array plots{plot_of(TR("switches")), plot_of(predicts ? TR("squared error") : TR("wrong (%)")),
                   plot_of(TR("lag (steps)"))};
  double true_switches = 0;
  for (int i = 0; i < kBands; ++i) {
    // The thresholds may not be equal.
    const Latch tried = latch.with_band(std::max(1e-4, across.high * i / (kBands - 1)));
    const Survey survey(tried, routes_under(scene, tried));
    const std::array values{survey.switches, predicts ? survey.mse : 100 * (1 - survey.regime_accuracy),
                            survey.lag};
    for (size_t k = 0; k < plots.size(); ++k) {
      plots[k].series[0].x.push_back(tried.band());
      plots[k].series[0].y.push_back(values[k]);
    }
    true_switches = survey.true_switches;
  }
  plots[0].series.push_back(level({TR("true"), Mark::DashedLine, 1}, across, true_switches));
  if (has_filter(scene.settings)) {
    const auto task = open_routed_task(scene.settings, scene.run->seed);
    const Ceiling filter(scene.settings, sequence::held_out(*task, Split::Validation, kSurveyedSamples));
    plots[0].series.push_back(level({TR("filter"), Mark::DashedLine, 2}, across, filter.switches));
    plots[1].series.push_back(level({TR("filter"), Mark::DashedLine, 2}, across, filter.mse));
  }
  return {TR("Switches, error and lag against Δη, with the weights held"),
          survey_provenance(scene),
          {{TR("What a wider band buys"), plots[0]}, {TR("Its error"), plots[1]}, {TR("Its lag"), plots[2]}},
          2,
          1};
}

Figure use_view(const Scene& scene) {
  const auto survey = survey_on_show(scene);
  const auto experts = static_cast<int>(survey->use.size());
  Plot plot{category_axis(TR("expert → regime"), experts,
                          [&](int expert) { return TR("%1 → %2").arg(expert).arg(survey->places[expert]); }),
            {TR("active (%)"), Range{0, round_up(105 * std::ranges::max(survey->use))}}};
  for (int expert = 0; expert < experts; ++expert)
    plot.series.push_back(
        {{}, Mark::Bars, expert, {static_cast<double>(expert)}, {100 * survey->use[expert]}});
  const Text title = survey->collapsed()          ? TR("⚠ Collapsed: one expert does the work")
                     : !survey->labelled          ? TR("There are no labels to match")
                     : survey->idle_experts() > 0 ? TR("⚠ Idle experts: %2; regimes right: %1%")
                                                  : TR("Regimes right: %1%");
  return {TR("Use of each expert"),
          survey_provenance(scene),
          {{title.arg(percent(survey->regime_accuracy)).arg(survey->idle_experts()), plot}}};
}

}  // namespace reclab::router
