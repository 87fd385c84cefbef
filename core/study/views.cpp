#include "core/study/views.h"

#include <algorithm>
#include <numeric>

#include "core/study/view_parts.h"
#include "core/study/words.h"

namespace reclab {
namespace {

/// A panel for each selected condition for which `draw` gives a plot.
std::vector<Panel> by_condition(const StudyResults& results, Selection selection,
                                const std::function<std::optional<Plot>(size_t condition)>& draw) {
  std::vector<Panel> panels;
  for (size_t condition = 0; condition < results.conditions.size(); ++condition) {
    if (selection.value_or(condition) != condition) continue;
    if (const auto plot = draw(condition))
      panels.push_back({Text::verbatim(results.conditions[condition].name), *plot});
  }
  return panels;
}

/// Conditions that differ only in the test have one training between them, which is drawn once.
bool shows_training(const StudyResults& results, Selection selection, size_t condition) {
  return selection || results.cell(0, condition).trains;
}

void fit_y_axis(Plot& plot, const Text& label) {
  std::vector<double> values;
  for (const Series& series : plot.series) values.insert(values.end(), series.y.begin(), series.y.end());
  plot.y = axis_for(label, values);
}

Text arm_label(const StudyResults& results, const Cell& cell) {
  return with_divergences(marked(Text::verbatim(results.study.arms[cell.arm].name), cell.afterwards),
                          cell.diverged(results.conditions[cell.condition].metric));
}

/// A column of points for each of several things: its seeds side by side, and their mean to the right.
class Columns {
 public:
  Columns(const Text& x_label, int64_t seeds) : seeds_(static_cast<double>(seeds)), axis_{x_label} {}

  void begin(const Text& label, const Estimate& estimate, std::string link) {
    axis_.ticks.push_back({static_cast<double>(axis_.ticks.size()), label});
    add_point(means_, axis_.ticks.back().at + 0.2, estimate, std::move(link));
  }

  void add(uint64_t seed, Score score, const RunResult& run) {
    const double x = axis_.ticks.back().at - 0.3 + 0.35 * (static_cast<double>(seed) + 0.5) / seeds_;
    add_point(score.diverged ? diverged_ : finished_, x, score.value, run.file.string());
  }

  [[nodiscard]] Plot plot() const {
    Plot plot{.x = axis_, .series = {finished_, means_}};
    plot.x.range = {-0.5, static_cast<double>(axis_.ticks.size()) - 0.5};
    if (!diverged_.x.empty()) plot.series.push_back(diverged_);
    return plot;
  }

 private:
  double seeds_;
  Axis axis_;
  Series finished_{TR("seed"), Mark::Points, 0};
  Series means_{TR("mean, 95% interval"), Mark::Points, 1};
  Series diverged_{TR("diverged"), Mark::Points, 2};
};

void add_differences(const StudyResults& results, const ComparisonResult& comparison, bool one_candidate,
                     Columns& columns) {
  const Cell& candidate = results.cells[comparison.candidate.cell];
  const Cell& baseline = results.cells[comparison.baseline.cell];
  Text label = one_candidate ? comparison.baseline.label
                             : TR("%1 − %2").arg(comparison.candidate.label).arg(comparison.baseline.label);
  if (comparison.primary) label = TR("%1 (primary)").arg(label);
  label = marked(label, comparison.afterwards);
  const int own = candidate.diverged(comparison.candidate.metric);
  const int theirs = baseline.diverged(comparison.baseline.metric);
  label = with_divergences(label, theirs);
  if (own > 0) label = TR("%1 (candidate: %2 diverged)").arg(label).arg(own);
  columns.begin(label, comparison.test.difference, median_run(candidate, comparison.candidate.metric));
  for (const size_t seed : comparison.seeds) {
    const Score first = candidate.runs[seed].result->score(comparison.candidate.metric);
    const Score second = baseline.runs[seed].result->score(comparison.baseline.metric);
    columns.add(seed, {first.value - second.value, first.diverged || second.diverged},
                *candidate.runs[seed].result);
  }
}

Figure differences_view(const StudyResults& results, Selection selection) {
  // Only differences in one metric can share an axis.
  std::map<std::tuple<size_t, std::string, bool>, std::vector<const ComparisonResult*>> groups;
  for (const ComparisonResult& comparison : results.comparisons) {
    const size_t condition = results.cells[comparison.candidate.cell].condition;
    if (selection.value_or(condition) == condition)
      groups[{condition, comparison.candidate.metric, comparison.higher_is_better}].push_back(&comparison);
  }
  if (groups.empty()) throw InputError(TR("This study makes no comparison here."));
  std::vector<Panel> panels;
  for (const auto& [key, group] : groups) {
    const auto& [condition, metric, higher_is_better] = key;
    const Text& first = group.front()->candidate.label;
    const bool one_candidate =
        std::ranges::all_of(group, [&](const auto* entry) { return entry->candidate.label == first; });
    Columns columns(one_candidate ? TR("%1 minus").arg(first) : TR("candidate minus baseline"),
                    results.study.seeds);
    for (const ComparisonResult* comparison : group)
      add_differences(results, *comparison, one_candidate, columns);
    Plot plot = columns.plot();
    plot.y.label = (higher_is_better ? TR("Δ %1 (above 0 wins)") : TR("Δ %1 (below 0 wins)")).arg(metric);
    plot.series.insert(plot.series.begin(),
                       {{}, Mark::DashedLine, kMutedColour, {plot.x.range->low, plot.x.range->high}, {0, 0}});
    panels.push_back({Text::verbatim(results.conditions[condition].name), plot});
  }
  return study_figure(results, TR("Paired differences"), TR("test split"), std::move(panels));
}

Figure values_view(const StudyResults& results, Selection selection) {
  const auto draw = [&](size_t condition) {
    const std::string& metric = results.conditions[condition].metric;
    Columns columns(TR("arm"), results.study.seeds);
    for (size_t arm = 0; arm < results.study.arms.size(); ++arm) {
      const Cell& cell = results.cell(arm, condition);
      columns.begin(arm_label(results, cell), cell.estimate(metric), median_run(cell, metric));
      for (const Trial& trial : cell.runs) {
        if (trial.result) columns.add(trial.seed, trial.result->score(metric), *trial.result);
      }
    }
    Plot plot = columns.plot();
    fit_y_axis(plot, Text::verbatim(metric));
    return plot;
  };
  return study_figure(results, TR("Each seed's result"), TR("test split"),
                      by_condition(results, selection, draw));
}

/// A run that diverged counts for as long as its curve lasts.
Series mean_curve(const StudyResults& results, const Cell& cell) {
  std::map<int32_t, std::vector<double>> losses;
  for (const Trial& trial : cell.runs) {
    if (!trial.result || !trial.result->validation.curves.contains("loss")) continue;
    const History& history = trial.result->validation;
    for (size_t i = 0; i < history.steps.size(); ++i)
      losses[history.steps[i]].push_back(history.curves.at("loss").values[i]);
  }
  Series series{arm_label(results, cell), Mark::Line, static_cast<int>(cell.arm)};
  const std::string link = median_run(cell, results.conditions[cell.condition].metric);
  for (const auto& [step, values] : losses) {
    const double mean =
        std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    add_point(series, step, Estimate{mean, {std::ranges::min(values), std::ranges::max(values)}}, link);
  }
  return series;
}

Figure curves_view(const StudyResults& results, Selection selection) {
  const auto draw = [&](size_t condition) -> std::optional<Plot> {
    if (!shows_training(results, selection, condition)) return std::nullopt;
    Plot plot{.x = {TR("training step")}, .y = {.label = TR("validation loss"), .logarithmic = true}};
    for (size_t arm = 0; arm < results.study.arms.size(); ++arm)
      plot.series.push_back(mean_curve(results, results.cell(arm, condition)));
    return plot;
  };
  return study_figure(results, TR("Mean loss, between the best and the worst seed"), TR("validation split"),
                      by_condition(results, selection, draw));
}

Figure tuning_view(const StudyResults& results, Selection selection) {
  if (!is_tuned(results.study)) throw InputError(TR("This study does not tune its learning rates."));
  const auto draw = [&](size_t condition) -> std::optional<Plot> {
    if (!shows_training(results, selection, condition)) return std::nullopt;
    Plot plot{.x = {.label = TR("learning rate"), .logarithmic = true}};
    for (size_t arm = 0; arm < results.study.arms.size(); ++arm) {
      Series series{{}, Mark::LineAndPoints, static_cast<int>(arm)};
      int diverged = 0;
      for (const Trial& trial : results.cell(arm, condition).tuning) {
        if (!trial.result) continue;
        add_point(series, trial.learning_rate, trial.result->validation_loss(), trial.result->file.string());
        diverged += trial.result->diverged ? 1 : 0;
      }
      series.name = with_divergences(Text::verbatim(results.study.arms[arm].name), diverged);
      plot.series.push_back(std::move(series));
    }
    fit_y_axis(plot, TR("last validation loss"));
    return plot;
  };
  return study_figure(results, TR("Tuning the learning rate"),
                      TR("validation split of seed %1").arg(results.study.tuning_seed),
                      by_condition(results, selection, draw));
}

}  // namespace

const std::vector<StudyView>& study_views() {
  static const std::vector<StudyView> all{{"differences", TR("Paired differences"), differences_view},
                                          {"values", TR("Each seed"), values_view},
                                          {"curves", TR("Validation curves"), curves_view},
                                          {"sweep", TR("Sweep"), sweep_view},
                                          {"tuning", TR("Tuning"), tuning_view}};
  return all;
}

}  // namespace reclab
