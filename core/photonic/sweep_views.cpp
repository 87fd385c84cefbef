#include <fmt/format.h>

#include "core/data/corruption.h"
#include "core/figure/memo.h"
#include "core/photonic/evaluation.h"
#include "core/photonic/parameters.h"
#include "core/photonic/view_parts.h"
#include "core/photonic/views.h"

// Views that ask the frozen machine again, on a part of the validation split.
namespace reclab::photonic {
namespace {

constexpr int kSamples = 1000;

Evaluation survey_under(const Scene& scene, const Settings& settings) {
  return on_validation(survey, scene, settings, kSamples);
}

/// Accuracy in percent after one pass and after T, at each value of one setting.
std::vector<Series> sweep(const Scene& scene, const Parameter& parameter, const std::vector<double>& values) {
  Settings settings = scene.settings;
  settings.set(kEvaluatedRecurrences, Integers{1});
  Series first{TR("T = %1").arg(1), Mark::LineAndPoints, 1, values};
  Series last{TR("T = %1").arg(settings.integer(kRecurrences)), Mark::LineAndPoints, 0, values};
  for (const double value : values) {
    settings.set(parameter, value);
    const Metrics metrics = survey_under(scene, settings).metrics;
    first.y.push_back(100 * metrics.at("accuracy_by_recurrence.1"));
    last.y.push_back(100 * metrics.at("accuracy"));
  }
  if (settings.integer(kRecurrences) == 1) return {last};
  return {first, last};
}

Figure accuracy_against(const Scene& scene, const Text& title, const Axis& x, std::vector<Series> series) {
  return {title,
          validation_provenance(scene, kSamples),
          {{TR("%1 (validation)").arg(title), Plot{x, {TR("accuracy (%)")}, std::move(series)}}}};
}

}  // namespace

Figure difficulty_view(const Scene& scene) {
  std::vector<double> severities(6);
  for (int i = 0; i < 6; ++i) severities[i] = hard_severity(scene.settings) * i / 5;
  const Axis x{TR("severity of %1").arg(scene.settings.word(kCorruptionKind))};
  const std::vector<Series> accuracy = sweep(scene, kCorruptionSeverity, severities);
  Series points{{}, Mark::LineAndPoints, 0, severities};
  Series ratio = points;
  for (size_t i = 0; i < severities.size(); ++i) {
    points.y.push_back(accuracy.back().y[i] - accuracy.front().y[i]);
    ratio.y.push_back((100 - accuracy.back().y[i]) / (100 - accuracy.front().y[i]));
  }
  const Series no_change{{}, Mark::DashedLine, kMutedColour, {0, severities.back()}, {1, 1}};
  Figure figure = accuracy_against(scene, TR("Difficulty"), x, accuracy);
  figure.panels.push_back({TR("Gain over one pass"), Plot{x, {TR("points")}, {points}}});
  // Easy inputs have no room to gain points, so the ratio stands beside them.
  figure.panels.push_back(
      {TR("Errors left"), Plot{x, {TR("share of one pass's errors")}, {no_change, ratio}}});
  figure.columns = 3;
  return figure;
}

Figure absorption_view(const Scene& scene) {
  return accuracy_against(scene, TR("Absorption"), {TR("share of the power lost in a pass")},
                          sweep(scene, kLoss, {0, 0.2, 0.4, 0.6, 0.8, 0.9}));
}

Figure photons_view(const Scene& scene) {
  return accuracy_against(scene, TR("Shot noise"),
                          {.label = TR("photons in all injections"), .logarithmic = true},
                          sweep(scene, kPhotons, {1e2, 1e3, 3e3, 1e4, 1e5, 1e6}));
}

Figure confusion_view(const Scene& scene) {
  static Memo<std::pair<std::shared_ptr<const Checkpoint>, Settings>, Evaluation> memo;
  const int passes = std::clamp(scene.cursor.time, 1, kLastFrame);
  const auto every_pass = memo.get({scene.run->latest, scene.settings}, [&] {
    Settings settings = scene.settings;
    Integers all(kLastFrame);
    std::iota(all.begin(), all.end(), 1);
    settings.set(kEvaluatedRecurrences, all);
    return survey_under(scene, settings);
  });
  const auto& labels = every_pass->arrays.at("evaluation/labels").as<int32_t>();
  const auto& answers = every_pass->arrays.at("evaluation/predictions").as<int32_t>();
  std::array<std::vector<int>, size_t{kClasses} * kClasses> cells;
  for (int sample = 0; sample < kSamples; ++sample) {
    const int answer = answers[(passes - 1) * kSamples + sample];
    if (answer != kNoPrediction) cells[labels[sample] * kClasses + answer].push_back(sample);
  }
  HeatMap map{.scale = {TR("samples"), Range{0, 1.3 * kSamples / kClasses}}};
  map.x_edges = map.y_edges = unit_edges(kClasses);
  for (const std::vector<int>& cell : cells) {
    map.values.push_back(static_cast<double>(cell.size()));
    map.captions.push_back(cell.empty() ? Text() : Text::verbatim(std::to_string(cell.size())));
    map.links.push_back(fmt::format("{}", fmt::join(cell, ",")));
  }
  return {TR("Confusion"),
          validation_provenance(scene, kSamples),
          {{TR("Confusion at T = %1 (validation)").arg(passes),
            Plot{.x = class_axis(TR("answer")), .y = class_axis(TR("label")), .heat_map = std::move(map)}}}};
}

}  // namespace reclab::photonic
