#include "core/data/regimes.h"
#include "core/figure/parts.h"
#include "core/forecast/parameters.h"
#include "core/router/mechanism.h"
#include "core/router/model.h"
#include "core/router/parameters.h"
#include "core/router/subject.h"
#include "core/router/views.h"
#include "core/sequence/trace.h"

namespace reclab::router {
namespace {

Range all_steps(const Scene& scene) { return {0, static_cast<double>(scene.settings.integer(kTaskLength))}; }

/// One column of a table with `width` of them.
std::vector<double> column_of(const std::vector<float>& table, int width, int column) {
  std::vector<double> values;
  for (size_t at = column; at < table.size(); at += width) values.push_back(table[at]);
  return values;
}

double mean_square(const std::vector<float>& outputs, const std::vector<float>& targets) {
  double sum = 0;
  for (size_t i = 0; i < targets.size(); ++i) sum += std::pow(outputs[i] - targets[i], 2);
  return sum / static_cast<double>(targets.size());
}

Filtered filtered(const Scene& scene, const Sequence& sequence) {
  return filter_regimes(sequence, static_cast<float>(scene.settings.real(kNoise)));
}

Panel evidence_panel(const Scene& scene) {
  const NoisyEvidence evidence(scene.settings, scene.run->seed, Split::Validation, scene.cursor.sample);
  return {TR("The evidence, before the leak"),
          Plot{{TR("step"), all_steps(scene)},
               {TR("for expert 1"), Range{0, 1}},
               {over_steps({{}, Mark::Line, 1}, column_of(evidence.values, evidence.experts, 1))}}};
}

Panel prediction_panel(const Scene& scene) {
  const Sequence sequence = sequence_on_show(scene);
  const std::vector<float> outputs =
      is_gru(scene.settings) ? trace(gru_of(scene.settings), scene.run->latest->weights, sequence).outputs
                             : route_on_show(scene).outputs;
  const int width = shape_of_task(scene.settings).outputs;
  const bool of_series = forecast::forecasts(scene.settings);
  const Text error = brief(mean_square(outputs, sequence.targets));
  return {of_series ? TR("Scaled squared error %1 in this window").arg(error)
                    : TR("Squared error %1; the filter's is %2")
                          .arg(error)
                          .arg(brief(mean_square(filtered(scene, sequence).outputs, sequence.targets))),
          Plot{{TR("step"), all_steps(scene)},
               {of_series ? TR("scaled change") : TR("next u₁")},
               {over_steps({TR("signal"), Mark::Line, kMutedColour}, column_of(sequence.targets, width, 0)),
                over_steps({TR("prediction"), Mark::Line, 0}, column_of(outputs, width, 0))}}};
}

}  // namespace

Figure signal_view(const Scene& scene) {
  return {TR("Signal and prediction"),
          sample_provenance(scene),
          {learns(scene.settings) ? prediction_panel(scene) : evidence_panel(scene)}};
}

Figure scores_view(const Scene& scene) {
  const Route route = route_on_show(scene);
  const Range across = all_steps(scene);
  Plot plot{{TR("step"), across}, {TR("score h"), Range{0, 1}}};
  Text title = TR("Scores; this routing has no thresholds");
  if (Latch(scene.settings).routing == Routing::Hysteresis) {
    const double on = scene.settings.real(kOn);
    const double off = scene.settings.real(kOff);
    plot.series = {
        level({.mark = Mark::DashedLine, .colour = kMutedColour, .low = {off, off}, .high = {on, on}}, across,
              on),
        level({{}, Mark::DashedLine, kMutedColour}, across, off)};
    plot.y.ticks = {{0, brief(0)}, {off, TR("off")}, {on, TR("on")}, {1, brief(1)}};
    plot.handles = {{kOn.key, {}, on}, {kOff.key, {}, off}};
    title = TR("Scores, and the band from η_off = %1 to η_on = %2").arg(brief(off)).arg(brief(on));
  }
  for (int expert = 0; expert < route.experts; ++expert)
    plot.series.push_back(over_steps({TR("expert %1").arg(expert), Mark::Line, expert},
                                     column_of(route.scores, route.experts, expert)));
  return {TR("Scores and the hysteresis band"), sample_provenance(scene), {{title, plot}}};
}

Figure route_view(const Scene& scene) {
  const Route route = route_on_show(scene);
  const auto survey = survey_on_show(scene);
  Plot plot{{TR("step"), all_steps(scene)},
            category_axis(TR("regime"), static_cast<int>(survey->transitions.size()))};
  // Each line has a height of its own within a regime, so that none hides another.
  const auto add = [&](const Series& series, const std::vector<int32_t>& choices, bool of_experts,
                       double lift) {
    std::vector<double> heights(choices.size());
    std::ranges::transform(choices, heights.begin(), [&](int32_t choice) {
      return lift + (of_experts ? survey->places[choice] : choice);
    });
    plot.series.push_back(stairs(series, heights));
  };
  const bool latched = Latch(scene.settings).routing == Routing::Hysteresis;
  if (latched) add({TR("no latch"), Mark::Line, kMutedColour}, leaders(route), true, -0.24);
  if (has_filter(scene.settings))
    add({TR("filter"), Mark::DashedLine, 2}, filtered(scene, sequence_on_show(scene)).regimes, false, 0.24);
  add({TR("true"), Mark::Line, 1}, route.regimes, false, 0.08);
  add({TR("active"), Mark::Line, 0}, route.active, true, -0.08);
  const Text title = (route.regimes.empty() ? TR("Switches: %1")
                      : latched             ? TR("Switches: %1 (%3 without the latch, %2 true)")
                                            : TR("Switches: %1 (%2 true)"))
                         .arg(count_switches(route.active))
                         .arg(count_switches(route.regimes))
                         .arg(count_switches(leaders(route)));
  return {TR("Active expert against true regime"), sample_provenance(scene), {{title, plot}}};
}

}  // namespace reclab::router
