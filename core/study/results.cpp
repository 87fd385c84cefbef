#include "core/study/results.h"

#include <algorithm>

#include "core/study/study_metrics.h"

namespace reclab {
namespace {

void compare(const StudyResults& results, ComparisonResult& comparison) {
  const std::vector<Trial>& first = results.cells[comparison.candidate.cell].runs;
  const std::vector<Trial>& second = results.cells[comparison.baseline.cell].runs;
  std::vector<size_t> seeds;
  std::vector<Score> candidate;
  std::vector<Score> baseline;
  for (size_t seed = 0; seed < first.size(); ++seed) {
    if (!first[seed].result || !second[seed].result) continue;
    seeds.push_back(seed);
    candidate.push_back(first[seed].result->score(comparison.candidate.metric));
    baseline.push_back(second[seed].result->score(comparison.baseline.metric));
  }
  // The exact test is costly with many seeds, and a result never changes once it is there.
  if (seeds == comparison.seeds) return;
  comparison.seeds = std::move(seeds);
  comparison.test = paired_test(candidate, baseline, comparison.higher_is_better);
}

void adjust_for_multiplicity(std::vector<ComparisonResult>& comparisons) {
  std::vector<double> secondary;
  for (const ComparisonResult& comparison : comparisons) {
    if (!comparison.primary) secondary.push_back(comparison.seeds.empty() ? 1 : comparison.test.p);
  }
  const std::vector<double> adjusted = holm_adjusted(secondary);
  auto next = adjusted.begin();
  for (ComparisonResult& comparison : comparisons) {
    const double p = comparison.primary ? comparison.test.p : *next++;
    if (!comparison.seeds.empty()) comparison.holm_p = p;
  }
}

}  // namespace

Score RunResult::score(const std::string& metric) const {
  if (metric == kTrainSeconds) return {train_seconds, diverged};
  const auto found = metrics.find(metric);
  const double value = found == metrics.end() ? std::nan("") : found->second;
  return {value, diverged || !std::isfinite(value)};
}

double RunResult::validation_loss() const {
  const auto curve = validation.curves.find("loss");
  if (diverged || curve == validation.curves.end() || curve->second.values.empty()) return NAN;
  return curve->second.values.back();
}

std::vector<Score> Cell::scores(const std::string& metric) const {
  std::vector<Score> done;
  for (const Trial& trial : runs) {
    if (trial.result) done.push_back(trial.result->score(metric));
  }
  return done;
}

Estimate Cell::estimate(const std::string& metric) const {
  std::vector<double> values;
  for (const Score& score : scores(metric)) values.push_back(score.value);
  return estimate_mean(values);
}

int Cell::diverged(const std::string& metric) const {
  return static_cast<int>(std::ranges::count_if(scores(metric), &Score::diverged));
}

bool Cell::complete() const {
  return std::ranges::all_of(runs, [](const Trial& trial) { return trial.result != nullptr; });
}

bool Cell::tuned_to_edge() const {
  const double chosen = runs.front().learning_rate;
  return tuning.size() > 1 &&
         (chosen == tuning.front().learning_rate || chosen == tuning.back().learning_rate);
}

void conclude(StudyResults& results) {
  results.runs_done = results.runs_planned = 0;
  const auto count = [&](const std::vector<Trial>& trials) {
    results.runs_planned += static_cast<int>(trials.size());
    for (const Trial& trial : trials) results.runs_done += trial.result ? 1 : 0;
  };
  for (const Cell& cell : results.cells) {
    if (cell.trains) count(cell.tuning);
    count(cell.runs);
  }
  for (ComparisonResult& comparison : results.comparisons) compare(results, comparison);
  adjust_for_multiplicity(results.comparisons);
  for (CheckResult& result : results.checks) result.measured = measure(results, result.check);
}

}  // namespace reclab
