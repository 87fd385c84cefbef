#include <algorithm>

#include "core/study/study_metrics.h"
#include "core/study/words.h"

namespace reclab {
namespace {

Text finding(const ComparisonResult& comparison) {
  const PairedTest& test = comparison.test;
  if (smallest_p(test.pairs) > kSignificance)
    return TR("There are too few seeds to decide between %1 and %2");
  if (test.p > kSignificance) return TR("No difference is shown between %1 and %2");
  return test.candidate_ahead ? TR("%1 beats %2") : TR("%1 loses to %2");
}

void add_run_caveats(const StudyResults& results, std::vector<Text>& notes) {
  std::vector<std::string> diverged;
  std::vector<std::string> at_edge;
  std::vector<std::string> untuned;
  int diverged_runs = 0;
  for (const Cell& cell : results.cells) {
    const int count = cell.diverged(results.conditions[cell.condition].metric);
    diverged_runs += count;
    if (count > 0) diverged.push_back(name_of(results, cell));
    if (!cell.trains || !cell.tuned_to_edge()) continue;
    const bool measured = std::ranges::any_of(
        cell.tuning, [](const Trial& trial) { return std::isfinite(trial.result->validation_loss()); });
    (measured ? at_edge : untuned).push_back(name_of(results, cell));
  }
  if (diverged_runs > 0) {
    notes.push_back(TR("Runs that diverged: %1, in %2. Each loses its pair in the wins and in p. A mean "
                       "takes the score of "
                       "its last good checkpoint, and is undefined if that score is not finite.")
                        .arg(diverged_runs)
                        .arg(listed(diverged)));
  }
  if (!at_edge.empty()) {
    notes.push_back(
        TR("The best learning rate is at the edge of its candidates, so a better one may lie beyond, for %1.")
            .arg(listed(at_edge)));
  }
  if (!untuned.empty()) {
    notes.push_back(
        TR("No candidate gave a validation loss, so the smallest learning rate was taken, for %1.")
            .arg(listed(untuned)));
  }
}

// The verdict is on one comparison, and must not let the others' bad news pass unseen.
void add_comparison_caveats(const StudyResults& results, std::vector<Text>& notes) {
  std::vector<std::string> lost;
  std::vector<std::string> unmatched;
  for (const ComparisonResult& comparison : results.comparisons) {
    const PairedTest& test = comparison.test;
    if (results.complete() && !comparison.primary && test.p <= kSignificance && !test.candidate_ahead)
      lost.push_back(comparison.name);
    const auto [fewer, more] = std::minmax(results.cells[comparison.candidate.cell].parameters,
                                           results.cells[comparison.baseline.cell].parameters);
    if (5 * more > 6 * fewer) unmatched.push_back(comparison.name);
  }
  if (!lost.empty())
    notes.push_back(TR("The candidate loses, with p ≤ %1 before Holm's correction, in %2.")
                        .arg(kSignificance)
                        .arg(listed(lost)));
  if (!unmatched.empty())
    notes.push_back(
        TR("One side has over a fifth more parameters than the other in %1.").arg(listed(unmatched)));
}

void add_design_caveats(const StudyResults& results, std::vector<Text>& notes) {
  if (results.comparisons.empty()) return;
  const int64_t seeds = results.study.seeds;
  const double smallest = smallest_p(seeds);
  const size_t secondary = results.comparisons.size() - 1;
  if (smallest > kSignificance) {
    notes.push_back(TR("This study is too small to reject anything: with study.seeds = %1, p is at least %2.")
                        .arg(seeds)
                        .arg(smallest));
  } else if (smallest * static_cast<double>(secondary) > kSignificance) {
    notes.push_back(
        TR("This study is too small to reject any of its %1 secondary comparisons: with %2 seeds, Holm's "
           "adjusted p is at least %3.")
            .arg(secondary)
            .arg(seeds)
            .arg(std::min(1.0, smallest * static_cast<double>(secondary))));
  }
  if (!is_tuned(results.study)) notes.push_back(TR("The learning rates were not tuned."));
}

}  // namespace

Text verdict(const StudyResults& results) {
  if (!results.complete())
    return TR("No verdict yet: %1 of %2 runs are done.").arg(results.runs_done).arg(results.runs_planned);
  if (results.comparisons.empty())
    return TR("All %1 runs are done. This study makes no comparison.").arg(results.runs_done);
  const ComparisonResult& primary = results.comparisons.front();
  Text claim = finding(primary).arg(primary.candidate.label).arg(primary.baseline.label);
  if (const std::string condition = shared_condition(results, primary); !condition.empty())
    claim = TR("%1 at %2").arg(claim).arg(condition);
  if (primary.afterwards) claim = TR("%1, in a comparison made afterwards").arg(claim);
  const auto mean = [&](const Contender& side) {
    const Cell& cell = results.cells[side.cell];
    return with_divergences(number(cell.estimate(side.metric).mean), cell.diverged(side.metric));
  };
  return TR("%1: mean %2 %3 against %4, and better in %5 of %6 paired seeds (p = %7).")
      .arg(claim)
      .arg(primary.candidate.metric)
      .arg(mean(primary.candidate))
      .arg(mean(primary.baseline))
      .arg(primary.test.wins)
      .arg(primary.test.pairs)
      .arg(primary.test.p);
}

std::vector<Text> caveats(const StudyResults& results) {
  std::vector<Text> notes = results.amendments;
  add_comparison_caveats(results, notes);
  add_run_caveats(results, notes);
  add_design_caveats(results, notes);
  notes.insert(notes.end(), results.damage.begin(), results.damage.end());
  return notes;
}

}  // namespace reclab
