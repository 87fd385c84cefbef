#include <fmt/core.h>

#include "core/analysis/classification.h"
#include "core/data/own_data.h"
#include "core/figure/memo.h"
#include "core/photonic/evaluation.h"
#include "core/photonic/parameters.h"
#include "core/photonic/view_parts.h"
#include "core/photonic/views.h"

namespace reclab::photonic {
namespace {

constexpr int kLiveSamples = 250;

struct Survey {
  std::shared_ptr<const Evaluation> measured;
  Text split;
  Text provenance;

  [[nodiscard]] double metric(const std::string& name) const {
    const auto found = measured->metrics.find(name);
    return found == measured->metrics.end() ? std::nan("") : found->second;
  }

  /// Passes before `first` are left out.
  [[nodiscard]] Series series(const std::string& name, Series series, double factor = 1,
                              size_t first = 1) const {
    const std::vector<double> values = by_pass(*measured, name);
    for (size_t pass = first; pass <= values.size(); ++pass) {
      series.x.push_back(static_cast<double>(pass));
      series.y.push_back(factor * values[pass - 1]);
    }
    return series;
  }

  [[nodiscard]] Figure figure(const Text& title, const Text& panel_title, const Axis& y,
                              std::vector<Series> series) const {
    const Axis x = pass_axis(static_cast<int>(by_pass(*measured, "pass").size()));
    return {title, provenance, {{TR("%1 (%2)").arg(panel_title).arg(split), Plot{x, y, std::move(series)}}}};
  }
};

Survey survey_of(const Scene& scene) {
  static Memo<std::pair<std::shared_ptr<const Checkpoint>, Settings>, Evaluation> memo;
  const Run& run = *scene.run;
  Survey found{run.evaluation, TR("test")};
  if (!run.tested_under(scene.settings)) {
    found.split = TR("validation");
    found.measured = memo.get({run.latest, scene.settings},
                              [&] { return on_validation(survey, scene, scene.settings, kLiveSamples); });
  }
  const Text source = source_title(scene.settings);
  const std::string count = fmt::format("{}", found.metric("samples"));
  found.provenance = provenance(scene, TR("%1, %2 %3 samples").arg(source).arg(count).arg(found.split));
  return found;
}

}  // namespace

Figure accuracy_view(const Scene& scene) {
  const Survey survey = survey_of(scene);
  Series accuracy =
      survey.series("accuracy", {TR("accuracy, with its 95% interval"), Mark::LineAndPoints, 0}, 100);
  for (const double percent : accuracy.y) {
    accuracy.low.push_back(100 * wilson_bound(percent / 100, survey.metric("samples"), -1.96));
    accuracy.high.push_back(100 * wilson_bound(percent / 100, survey.metric("samples"), 1.96));
  }
  return survey.figure(TR("Accuracy of the frozen machine against the number of passes"), TR("Accuracy"),
                       {TR("accuracy (%)")}, {accuracy});
}

Figure state_view(const Scene& scene) {
  const Survey survey = survey_of(scene);
  return survey.figure(TR("Norm of the state, and of its change in each pass"), TR("State"),
                       {.label = TR("mean norm"), .logarithmic = true},
                       {survey.series("state_norm", {TR("norm"), Mark::Line, 0}),
                        survey.series("state_change", {TR("change"), Mark::LineAndPoints, 1})});
}

Figure confidence_view(const Scene& scene) {
  const Survey survey = survey_of(scene);
  return survey.figure(TR("Confidence in right and in wrong answers"), TR("Confidence"),
                       {TR("mean probability")},
                       {survey.series("confidence_right", {TR("right"), Mark::LineAndPoints, 0}),
                        survey.series("confidence_wrong", {TR("wrong"), Mark::LineAndPoints, 1})});
}

Figure entropy_view(const Scene& scene) {
  const Survey survey = survey_of(scene);
  return survey.figure(TR("Entropy of right and of wrong answers, and the cross-entropy"), TR("Entropy"),
                       {TR("mean (nat)")},
                       {survey.series("entropy_right", {TR("right"), Mark::LineAndPoints, 0}),
                        survey.series("entropy_wrong", {TR("wrong"), Mark::LineAndPoints, 1}),
                        survey.series("cross_entropy", {TR("cross-entropy"), Mark::DashedLine, 2})});
}

Figure pairs_view(const Scene& scene) {
  if (reads_own_data(scene.settings))
    throw InputError(TR("These pairs are of digits. For your own classes, see the confusion."));
  const Survey survey = survey_of(scene);
  std::vector<Series> series;
  for (const auto [one, other] : kConfusablePairs) {
    const Series blank{TR("%1/%2").arg(one).arg(other), Mark::LineAndPoints, static_cast<int>(series.size())};
    series.push_back(survey.series(fmt::format("accuracy_{}v{}", one, other), blank, 100));
  }
  return survey.figure(TR("Telling confusable classes apart, by their two detectors alone"), TR("Pairs"),
                       {TR("accuracy (%)")}, series);
}

Figure transitions_view(const Scene& scene) {
  const Survey survey = survey_of(scene);
  const Series mended =
      survey.series("p_wrong_to_right", {TR("wrong → right"), Mark::LineAndPoints, 0}, 100, 2);
  if (mended.x.empty()) throw InputError(TR("With a single pass, no answer can change."));
  return survey.figure(
      TR("Answers that each pass mends and breaks"), TR("Changed answers"), {TR("samples (%)")},
      {mended,

       survey.series("p_right_to_wrong", {TR("right → wrong"), Mark::LineAndPoints, 1}, 100, 2)});
}

Figure classes_view(const Scene& scene) {
  const Survey survey = survey_of(scene);
  Series errors{TR("error"), Mark::Bars, 0};
  for (int k = 0; k < kClasses; ++k) {
    errors.x.push_back(k);
    errors.y.push_back(100 * (1 - survey.metric(fmt::format("class_accuracy.{}", k))));
  }
  const Text title = TR("Errors at T = %1 (%2)").arg(scene.settings.integer(kRecurrences)).arg(survey.split);
  return {TR("Errors for each class"),
          survey.provenance,
          {{title, Plot{class_axis(scene, TR("class")), {TR("wrong (%)")}, {errors}}}}};
}

}  // namespace reclab::photonic
