#include <algorithm>

#include "core/analysis/softmax.h"
#include "core/figure/memo.h"
#include "core/oscillator/ensemble.h"
#include "core/oscillator/measurements.h"
#include "core/oscillator/subject.h"
#include "core/oscillator/view_parts.h"
#include "core/oscillator/views.h"
#include "core/sequence/backend.h"
#include "core/training/views.h"

namespace reclab::oscillator {
namespace {

constexpr int kScatteredSamples = 128;

std::span<const float> outputs_at(const TracedSample& sample, int step) {
  const TaskShape& task = sample.network.task;
  return std::span(sample.trace.outputs).subspan((step - task.first_scored) * task.outputs, task.outputs);
}

float target_at(const TracedSample& sample, int step, int output = 0) {
  const TaskShape& task = sample.network.task;
  return sample.sequence.targets[(step - task.first_scored) * task.target_size() + output];
}

Panel final_class(const Scene& scene, const TracedSample& sample) {
  const int step = sample.network.task.steps - 1;
  return class_probabilities(outputs_at(sample, step), static_cast<int>(target_at(sample, step)),
                             [&](int k) { return output_name(scene.settings, k); });
}

Panel recalled_symbols(const Scene& scene, const TracedSample& sample) {
  const TaskShape& task = sample.network.task;
  Series target{TR("target"), Mark::Line, 1};
  Series answers{TR("prediction"), Mark::Points, 0};
  int right = 0;
  for (int step = task.first_judged; step < task.steps; ++step) {
    target.x.push_back(step + 1);
    target.y.push_back(target_at(sample, step));
    answers.y.push_back(prediction(outputs_at(sample, step)));
    right += answers.y.back() == target.y.back();
  }
  answers.x = target.x;
  return {
      TR("%1 of %2 symbols right").arg(right).arg(task.judged_steps()),
      Plot{{TR("step")},
           category_axis(TR("symbol"), task.outputs, [&](int k) { return output_name(scene.settings, k); }),
           {target, answers}}};
}

Panel forecast(const Scene& scene, const TracedSample& sample) {
  const TaskShape& task = sample.network.task;
  Plot plot{{TR("step")}, {TR("prediction, and target (dashed)")}};
  for (int output = 0; output < task.outputs; ++output) {
    std::vector<double> predicted;
    std::vector<double> targets;
    for (int step = task.first_scored; step < task.steps; ++step) {
      predicted.push_back(outputs_at(sample, step)[output]);
      targets.push_back(target_at(sample, step, output));
    }
    plot.series.push_back(over_steps({output_name(scene.settings, output), Mark::Line, output}, predicted));
    plot.series.push_back(over_steps({{}, Mark::DashedLine, output}, targets));
  }
  for (Series& series : plot.series) {
    for (double& step : series.x) step += task.first_scored + 1;
  }
  return {TR("Squared error %1 on this sample").arg(brief(sample.trace.loss)), plot};
}

/// One answer to a sample says little, so it stands among those to many.
Panel final_answers(const Scene& scene, const TracedSample& sample, int samples) {
  const auto task = task_of(scene);
  const sequence::Answers answers = sequence::make_fused_backend()->answer(
      sample.network, scene.run->latest->weights, sequence::held_out(*task, Split::Validation, samples), {});
  const auto [least, greatest] = std::ranges::minmax(answers.targets);
  return {TR("Mean squared error %1").arg(brief(answers.loss)),
          Plot{{TR("target")},
               {TR("prediction")},
               {{{}, Mark::DashedLine, kMutedColour, {least, greatest}, {least, greatest}},
                {TR("%1 samples").arg(samples),
                 Mark::Specks,
                 0,
                 {answers.targets.begin(), answers.targets.end()},
                 {answers.outputs.begin(), answers.outputs.end()}},
                {TR("sample %1").arg(scene.cursor.sample),
                 Mark::Points,
                 1,
                 {sample.sequence.targets.begin(), sample.sequence.targets.end()},
                 {sample.trace.outputs.begin(), sample.trace.outputs.end()}}}}};
}

std::vector<Spectrum> spectra_at(const Scene& scene, int step) {
  if (has_task(scene.settings)) {
    const auto sample = traced_sample(scene);
    const auto dynamics = make_dynamics(sample->network, scene.run->latest->weights, sample->sequence);
    return layer_spectra(*dynamics, sample->network, sample->trace, step);
  }
  const auto [cell, pair] = chosen_pair(scene);
  std::vector<Spectrum> spectra;
  for (const Path& path : paths_on_show(scene)) {
    Spectrum& spectrum = spectra.emplace_back();
    if (step >= std::ssize(path.states)) continue;
    Ensemble one(cell);
    one.add(pair, path.states[step]);
    one.y_drives()[0] = cell.forcing(step);
    spectrum = eigenvalues(one.jacobians().front());
  }
  return spectra;
}

std::vector<float> radii_of(const Scene& scene, const Checkpoint& checkpoint, const Settings& settings) {
  const sequence::Network network(settings);
  const Sequence sequence = task_of({scene.run, settings})->sequence(Split::Validation, 0, 0);
  return spectral_radii(network, checkpoint.weights, sequence, trace(network, checkpoint.weights, sequence));
}

}  // namespace

Figure prediction_view(const Scene& scene) {
  const auto sample = traced_sample(scene);
  if (!std::isfinite(sample->trace.loss))
    throw InputError(
        TR("Part of the network diverged on this sample. Undo the last edit, or lower the step h."));
  const TaskShape& task = sample->network.task;
  const Text title = TR("Prediction against target");
  if (!task.classifies && task.scored_steps() == 1) {
    const int samples = std::min(kScatteredSamples, task_of(scene)->size(Split::Validation));
    return {title, samples_provenance(scene, samples), {final_answers(scene, *sample, samples)}};
  }
  const auto draw = !task.classifies ? forecast : task.judged_steps() == 1 ? final_class : recalled_symbols;
  return {title, sample_provenance(scene), {draw(scene, *sample)}};
}

Figure states_view(const Scene& scene) {
  const auto sample = traced_sample(scene);
  const std::vector<float>& states = sample->trace.states[chosen_layer(scene)];
  const int width = sample->network.width;
  const int steps = sample->network.task.steps;
  const int stride = (steps + 249) / 250;
  HeatMap map{.x_edges = {0}, .y_edges = unit_edges(width), .map = ColourMap::Diverging};
  for (int step = stride; step <= steps; step += stride) map.x_edges.push_back(step);
  double reach = 1e-6;
  for (int variable = 0; variable < width; ++variable) {
    for (int step = stride; step <= steps; step += stride) {
      const double value = map.values.emplace_back(states[static_cast<size_t>(step) * width + variable]);
      if (std::isfinite(value)) reach = std::max(reach, std::abs(value));
    }
  }
  map.scale = {TR("value"), Range{-round_up(reach), round_up(reach)}};
  return {
      TR("A layer's state along the sequence"),
      sample_provenance(scene),
      {{TR("State of layer %1").arg(scene.cursor.layer),
        Plot{
            .x = step_axis(scene), .y = {TR("state variable"), Range{-0.5, width - 0.5}}, .heat_map = map}}}};
}

Figure gradient_flow_view(const Scene& scene) {
  const std::vector<float> norms = traced_sample(scene)->trace.gradient_norms;
  const bool finite = std::ranges::all_of(norms, [](float norm) { return std::isfinite(norm); });
  return {TR("Gradient norm back along the sequence"),
          sample_provenance(scene),
          {{finite ? TR("Gradient back along the sequence") : TR("The gradient diverged"),
            Plot{step_axis(scene),
                 {.label = TR("‖∂loss/∂state‖"), .logarithmic = true},
                 {over_steps({}, {norms.begin(), norms.end()})}}}}};
}

Figure eigenvalues_view(const Scene& scene) {
  const int step = std::min(step_on_show(scene), last_step(scene.settings) - 1);
  const bool in_network = has_task(scene.settings);
  Plot plot{.series = {circle(1, {{}, Mark::DashedLine, kMutedColour})}, .portrait = true};
  double radius = 0;
  bool diverged = false;
  int index = 0;
  for (const Spectrum& spectrum : spectra_at(scene, step)) {
    Series& points =
        plot.series.emplace_back(in_network ? Series{TR("layer %1").arg(index), Mark::Specks, index}
                                            : Series{{}, Mark::Points, index + 1});
    for (const std::complex<double> value : spectrum) {
      points.x.push_back(value.real());
      points.y.push_back(value.imag());
    }
    radius = std::fmax(radius, spectral_radius(spectrum));
    diverged = diverged || spectrum.empty();
    ++index;
  }
  const double reach = radius < 1.2 ? 1.25 : round_up(1.05 * radius);
  plot.x = {TR("Re λ"), Range{-reach, reach}};
  plot.y = {TR("Im λ"), Range{-reach, reach}};
  return {TR("Eigenvalues of the Jacobian at step %1").arg(step),
          in_network ? sample_provenance(scene) : pair_provenance(scene, describe_scene(scene)),
          {{diverged ? TR("Diverged") : TR("Jacobian of a step: spectral radius %1").arg(radius), plot}}};
}

Figure spectral_radius_view(const Scene& scene) {
  static Memo<std::shared_ptr<const Checkpoint>, std::vector<float>, 80> of_checkpoints;
  task_of(scene);
  Series line{TR("median and range along the sequence"), Mark::LineAndPoints, 0};
  const auto add = [&](int64_t step, const std::vector<float>& radii) {
    line.x.push_back(static_cast<double>(step));
    line.y.push_back(quantile(radii, 0.5));
    line.low.push_back(quantile(radii, 0));
    line.high.push_back(quantile(radii, 1));
  };
  const Checkpoint& latest = *scene.run->latest;
  for (const auto& earlier : scene.run->earlier) {
    if (earlier->step == latest.step) continue;
    add(earlier->step,
        *of_checkpoints.get(earlier, [&] { return radii_of(scene, *earlier, earlier->settings); }));
  }
  add(latest.step, radii_of(scene, latest, scene.settings));
  const Series one = level({{}, Mark::DashedLine, kMutedColour}, {0, std::max(line.x.back(), 1.0)}, 1);
  Scene first_sample{scene.run, scene.settings};
  Plot plot{{TR("training step")}, {TR("largest |λ|")}, {one, line}};
  mark_edits(*scene.run, plot);
  return {TR("Spectral radius during training"),
          sample_provenance(first_sample),
          {{TR("Spectral radius at the checkpoints"), plot}}};
}

}  // namespace reclab::oscillator
