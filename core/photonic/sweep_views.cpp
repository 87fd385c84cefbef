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

Figure tolerance_view(const Scene& scene) {
  constexpr int kBuilds = 3;
  Settings ideal = scene.settings;
  ideal.set(kEvaluatedRecurrences, Integers{1});
  for (const Parameter* error : {&kPhaseNoise, &kPhaseBits}) ideal.set(*error, error->initial);
  const auto accuracy = [&](const Parameter& error, double value, int build) {
    yield_to(scene.stop);
    Settings built = ideal;
    built.set(error, value);
    built.set(kBuild, int64_t{build});
    return 100 * survey_under(scene, built).metrics.at("accuracy");
  };
  Series noisy{TR("mean and range of %1 builds").arg(kBuilds), Mark::LineAndPoints, 0};
  for (const double deviation : {0.0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.8}) {
    std::vector<double> builds(deviation > 0 ? kBuilds : 1);
    for (int build = 0; build < std::ssize(builds); ++build)
      builds[build] = accuracy(kPhaseNoise, deviation, build);
    add_point(noisy, deviation,
              std::reduce(builds.begin(), builds.end()) / static_cast<double>(builds.size()));
    noisy.low.push_back(std::ranges::min(builds));
    noisy.high.push_back(std::ranges::max(builds));
  }
  Series rounded{TR("rounded"), Mark::LineAndPoints, 0};
  for (int bits = 1; bits <= 6; ++bits) add_point(rounded, bits, accuracy(kPhaseBits, bits, 0));
  Figure figure = accuracy_against(scene, TR("Phase error"), {TR("standard deviation (rad)")}, {noisy});
  const Series exact = level({TR("exact phases"), Mark::DashedLine, kMutedColour}, {1, 6}, noisy.y.front());
  figure.panels.push_back(
      accuracy_against(scene, TR("Phase levels"), {TR("bits")}, {rounded, exact}).panels.front());
  figure.title = TR("Accuracy against phase error and phase bits");
  figure.columns = 2;
  return figure;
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
  for (int sample = 0; sample < std::ssize(labels); ++sample) {
    const int answer = answers[(passes - 1) * labels.size() + sample];
    if (answer != kNoPrediction) cells[labels[sample] * kClasses + answer].push_back(sample);
  }
  HeatMap map{
      .scale = {TR("samples"),
                Range{0, static_cast<double>(std::ranges::max(cells, {}, &std::vector<int>::size).size())}}};
  map.x_edges = map.y_edges = unit_edges(kClasses);
  for (const std::vector<int>& cell : cells) {
    map.values.push_back(static_cast<double>(cell.size()));
    map.captions.push_back(cell.empty() ? Text() : Text::verbatim(std::to_string(cell.size())));
    map.links.push_back(fmt::format("{}", fmt::join(cell, ",")));
  }
  return {TR("Confusion"),
          validation_provenance(scene, kSamples),
          {{TR("Confusion at T = %1 (validation)").arg(passes), Plot{.x = class_axis(scene, TR("answer")),
                                                                     .y = class_axis(scene, TR("label")),
                                                                     .heat_map = std::move(map)}}}};
}

}  // namespace reclab::photonic
