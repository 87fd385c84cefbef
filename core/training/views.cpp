#include "core/training/views.h"

#include <algorithm>

#include "core/registry.h"

namespace reclab {
namespace {

/// A curve of single batches is mostly noise, so runs of steps are averaged down to this many points. A band
/// keeps their extremes.
constexpr size_t kMostPoints = 240;

Series series_of(const History& history, const std::string& name, Series series) {
  const auto curve = history.curves.find(name);
  if (curve == history.curves.end()) return series;
  const size_t count = history.steps.size();
  size_t width = 1;
  while (count > width * kMostPoints) width *= 2;
  for (size_t begin = 0; begin < count; begin += width) {
    const size_t end = std::min(count, begin + width);
    const float* values = curve->second.values.data();
    series.x.push_back(0.5 * (history.steps[begin] + history.steps[end - 1]));
    series.y.push_back(std::accumulate(values + begin, values + end, 0.0) / static_cast<double>(end - begin));
    if (width == 1) continue;
    const auto [least, greatest] = std::minmax_element(values + begin, values + end);
    series.low.push_back(*least);
    series.high.push_back(*greatest);
  }
  return series;
}

Panel curve_panel(const Run& run, const std::string& name, const Text& title, const Axis& y) {
  Plot plot{.x = {TR("training step")},
            .y = y,
            .series = {series_of(run.history, name, {TR("training"), Mark::Line, 0})}};
  if (run.validation.curves.contains(name)) {
    plot.series.push_back(series_of(run.validation, name, {TR("validation"), Mark::LineAndPoints, 1}));
  }
  mark_edits(run, plot);
  return {title, plot};
}

Text provenance_of(const Run& run) {
  if (run.history.steps.empty()) throw InputError(TR("This run has not been trained yet."));
  return TR("%1, training and validation splits · %2")
      .arg(describe_data(run, run.experiment.settings).title)
      .arg(describe_run(run));
}

}  // namespace

void mark_edits(const Run& run, Plot& plot) {
  for (const Edit& edit : run.journal) {
    if (edit.step > run.latest->step || edit.parameter->is_path()) continue;
    // A dragged slider leaves an edit at every step: one mark stands for them all, and names the last.
    const auto step = static_cast<double>(edit.step);
    if (plot.markers.empty() || step - plot.markers.back() > 0.02 * static_cast<double>(run.latest->step))
      plot.markers.push_back(step);
    plot.marker_labels.resize(plot.markers.size());
    plot.marker_labels.back() = TR("%1 = %2").arg(edit.parameter->label).arg(to_string(edit.value));
  }
}

Text describe_run(const Run& run) {
  Text name = Text::verbatim(run.experiment.name);
  if (!departures_from_preset(run.experiment.name, run.experiment.settings).empty())
    name = TR("%1 (modified)").arg(name);
  if (!run.journal.empty()) name = TR("%1 with live edits").arg(name);
  if (run.status == Status::Diverged) name = TR("%1, diverged").arg(name);
  if (!run.has_weights()) return TR("%1, run %2, seed %3").arg(name).arg(run.short_id()).arg(run.seed);
  return TR("%1, run %2, seed %3, step %4").arg(name).arg(run.short_id()).arg(run.seed).arg(run.latest->step);
}

Text describe_scene(const Scene& scene) {
  Text words = describe_run(*scene.run);
  const Settings& trained = scene.run->latest->settings;
  const Text trial =
      scene.run->has_weights() ? TR("%1 · %2 = %3 (last trained with %4)") : TR("%1 · %2 = %3 (was %4)");
  for (const Parameter* parameter : scene.settings.differences(trained)) {
    if (parameter->is_path() || parameter->key.ends_with("checksum")) continue;
    words = trial.arg(words)
                .arg(parameter->key)
                .arg(to_string(scene.settings.value(*parameter)))
                .arg(to_string(trained.value(*parameter)));
  }
  return words;
}

Text sample_provenance(const Scene& scene) {
  return TR("%1, validation sample %2 · %3")
      .arg(describe_data(*scene.run, scene.settings).title)
      .arg(scene.cursor.sample)
      .arg(describe_scene(scene));
}

Text samples_provenance(const Scene& scene, int count) {
  return TR("%1, %2 validation samples · %3")
      .arg(describe_data(*scene.run, scene.settings).title)
      .arg(count)
      .arg(describe_scene(scene));
}

Figure loss_view(const Scene& scene) {
  return {TR("Loss during training"),
          provenance_of(*scene.run),
          {curve_panel(*scene.run, "loss", TR("Loss"), {.label = TR("loss"), .logarithmic = true})}};
}

Figure gradient_view(const Scene& scene) {
  return {TR("Gradient norm during training"),
          provenance_of(*scene.run),
          {curve_panel(*scene.run, "gradient_norm", TR("Gradient"),
                       {.label = TR("norm before clipping"), .logarithmic = true})}};
}

Figure training_view(const Scene& scene) {
  const Run& run = *scene.run;
  return {TR("Training"),
          provenance_of(run),
          {run.history.curves.contains("accuracy")
               ? curve_panel(run, "accuracy", TR("Accuracy"), {TR("accuracy (0 to 1)")})
               : loss_view(scene).panels.front(),
           gradient_view(scene).panels.front(),
           curve_panel(run, "learning_rate", TR("Schedule"), {TR("learning rate")})},
          3};
}

}  // namespace reclab
