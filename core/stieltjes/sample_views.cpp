#include "core/data/events.h"
#include "core/figure/parts.h"
#include "core/forecast/views.h"
#include "core/stieltjes/clock.h"
#include "core/stieltjes/model.h"
#include "core/stieltjes/parameters.h"
#include "core/stieltjes/subject.h"
#include "core/stieltjes/views.h"
#include "core/training/views.h"

namespace reclab::stieltjes {
namespace {

Axis wall_axis(const TracedSample& sample) {
  return {TR("wall time t"), Range{0, sample.stack.task.kind == TaskKind::Forecast
                                          ? sample.wall_times.back()
                                          : sample.stack.task.interval * sample.stack.task.intervals}};
}

/// A few units of the chosen layer, against `times`.
std::vector<Series> unit_paths(const Scene& scene, const TracedSample& sample,
                               const std::vector<double>& times, bool holds_until_atoms) {
  const std::vector<Passage>& passages = sample.trace.layers[chosen_layer(scene)];
  std::vector<Series> paths;
  for (int unit = 0; unit < std::min(4, sample.stack.width); ++unit) {
    Series& path = paths.emplace_back(Series{{}, Mark::Line, unit, {0}, {0}});
    for (size_t step = 0; step < passages.size(); ++step) {
      if (holds_until_atoms && sample.sequence.clock[step].is_atom)
        add_point(path, times[step + 1], path.y.back());
      add_point(path, times[step + 1], passages[step].flowed[unit]);
      if (passages[step].after[unit] != path.y.back())
        add_point(path, times[step + 1], passages[step].after[unit]);
    }
  }
  return paths;
}

}  // namespace

Figure clock_view(const Scene& scene) {
  const auto sample = traced_sample(scene);
  Plot plot{wall_axis(*sample), {TR("clock g(t)")}, {{{}, Mark::Line, 0, {0}, {0}}}};
  plot.y.range = {0, std::max(plot.x.range->high, round_up(sample->readings.back() * (1 - 1e-6)))};
  Series resets{TR("reset"), Mark::DashedLine, 1};
  double flat = 0;
  for (size_t step = 0; step < sample->sequence.clock.size(); ++step) {
    const Moment& moment = sample->sequence.clock[step];
    const double time = sample->wall_times[step + 1];
    if (moment.is_atom) add_point(plot.series[0], time, sample->readings[step]);
    add_point(plot.series[0], time, sample->readings[step + 1]);
    if (moment.mass == 0 || moment.is_atom) flat += moment.wait;
    if (moment.jump != Jump::Reset) continue;
    for (const double height : {0.0, plot.y.range->high, std::nan("")}) add_point(resets, time, height);
  }
  add_unless_empty(plot, resets);
  if (!learns(scene.settings)) {
    Series knots{{}, Mark::Points, 0};
    for (const Knot& knot : read_clock(scene.settings.word(kClock))) {
      plot.handles.push_back({std::to_string(plot.handles.size()), knot.time, knot.reading});
      add_point(knots, knot.time, knot.reading);
    }
    plot.series.push_back(knots);
  }
  const long percent = std::lround(100 * flat / sample->wall_times.back());
  const Text title = percent == 100 ? TR("The clock stands still between its jumps")
                                    : TR("The clock stands still for %1% of the time").arg(percent);
  return {TR("The clock g(t)"), sample_provenance(scene), {{title, plot}}};
}

Figure events_view(const Scene& scene) {
  const auto sample = traced_sample(scene);
  const TaskFacts& task = sample->stack.task;
  const bool has_kinds = task.kind == TaskKind::Events;
  Plot plot{wall_axis(*sample),
            has_kinds ? category_axis(TR("kind"), EventStream::kKinds,
                                      [](int kind) {
                                        return Text::verbatim(std::string(1, static_cast<char>('A' + kind)));
                                      })
                      : Axis{TR("input")}};
  Series input{{}, Mark::Line, kMutedColour};
  Series events{{}, task.events > 60 && learns(scene.settings) ? Mark::Specks : Mark::Points, 2};
  for (size_t step = 0; step < sample->sequence.clock.size(); ++step) {
    const auto inputs = sample->sequence.inputs.begin() + static_cast<ptrdiff_t>(step) * task.shape.inputs;
    const double value =
        has_kinds ? static_cast<double>(std::max_element(inputs, inputs + EventStream::kKinds) - inputs)
                  : *inputs;
    if (task.kind == TaskKind::Changes) add_point(input, sample->wall_times[step], value);
    if (task.kind == TaskKind::Changes || task.kind == TaskKind::None)
      add_point(input, sample->wall_times[step + 1], value);
    if (sample->sequence.clock[step].jump == Jump::Event)
      add_point(events, sample->wall_times[step + 1], value);
  }
  const Text title = TR("Events: %1, in %2 intervals").arg(events.x.size()).arg(task.intervals);
  add_unless_empty(plot, input);
  add_unless_empty(plot, events);
  return {TR("Events and inputs"), sample_provenance(scene), {{title, plot}}};
}

Figure state_view(const Scene& scene) {
  const auto sample = traced_sample(scene);
  const Method method = sample->stack.method;
  const bool waits = method == Method::Implicit || method == Method::Gru;
  const Text title =
      waits ? TR("The state against wall time") : TR("The state against wall time, at the ends of its flows");
  return {title,
          sample_provenance(scene),
          {{title, Plot{wall_axis(*sample),
                        {TR("z, four units")},
                        unit_paths(scene, *sample, sample->wall_times, waits)}}}};
}

Figure effective_state_view(const Scene& scene) {
  const auto sample = traced_sample(scene);
  const Text title = TR("The state against effective time");
  return {title,
          sample_provenance(scene),
          {{title, Plot{{TR("effective time g")},
                        {TR("z, four units")},
                        unit_paths(scene, *sample, sample->readings, false)}}}};
}

Figure solver_view(const Scene& scene) {
  const auto sample = traced_sample(scene);
  if (sample->stack.method != Method::Implicit)
    throw InputError(TR("Only the Stieltjes layer solves anything. This run is a baseline."));
  const int layer = chosen_layer(scene);
  const Axis across = wall_axis(*sample);
  Plot residuals{across,
                 {.label = TR("residual"), .logarithmic = true},
                 {level({TR("tolerance"), Mark::DashedLine, kMutedColour}, *across.range,
                        sample->stack.solver.tolerance),
                  {{}, Mark::Specks, 0}}};
  Plot conditions{across, {TR("cond(I − δJ)")}, {{{}, Mark::Specks, 0}}};
  // A factorisation costs the cube of the width.
  const size_t affordable =
      std::clamp<size_t>(static_cast<size_t>(4e8 / std::pow(sample->stack.width, 3)), 10, 400);
  for (const Diagnosis& diagnosis :
       diagnose(sample->stack, weights_on_show(scene), sample->sequence, sample->trace, layer, affordable)) {
    add_point(residuals.series[1], sample->wall_times[diagnosis.step + 1], diagnosis.residual);
    add_point(conditions.series[0], sample->wall_times[diagnosis.step + 1], diagnosis.condition);
  }
  conditions.y.logarithmic =
      std::ranges::any_of(conditions.series[0].y, [](double condition) { return condition > 100; });

  std::array by_outcome{Series{TR("converged"), Mark::Specks, 0},
                        Series{TR("rescued by Newton"), Mark::Points, 2},
                        Series{TR("failed"), Mark::Points, 1}};
  int most = 1;
  for (size_t step = 0; step < sample->sequence.clock.size(); ++step) {
    const Effort& effort = sample->trace.layers[layer][step].effort;
    if (effort.steps > 0)
      add_point(by_outcome[static_cast<size_t>(effort.outcome)], sample->wall_times[step + 1],
                effort.evaluations);
    most = std::max(most, effort.evaluations);
  }
  Plot iterations{across, {TR("iterations"), Range{0, round_up(most + 1)}}};
  for (const Series& series : by_outcome) add_unless_empty(iterations, series);
  const size_t failed = by_outcome.back().x.size();
  return {TR("Residual, iterations and conditioning at each step"),
          sample_provenance(scene),
          {{failed > 0 ? TR("⚠ Solves that did not converge: %1").arg(failed) : TR("Every solve converged"),
            residuals},
           {TR("Iterations in each step"), iterations},
           {TR("Conditioning"), conditions}}};
}

Figure prediction_view(const Scene& scene) {
  if (!learns(scene.settings)) throw InputError(TR("There is no task, and so nothing to predict."));
  if (forecast::forecasts(scene.settings)) return forecast::forecast_view<kForecaster>(scene);
  const auto sample = traced_sample(scene);
  return {TR("Prediction against target"),
          sample_provenance(scene),
          {class_probabilities(sample->trace.outputs, static_cast<int>(sample->sequence.targets.front()),
                               [&](int label) { return label_name(scene.settings, label); })}};
}

}  // namespace reclab::stieltjes
