#include "core/study/amendments.h"

#include <fmt/core.h>

#include "core/study/run_request.h"
#include "core/study/study_metrics.h"
#include "core/study/words.h"

namespace reclab {
namespace {

/// Parts of a study by name, each with words that change whenever its meaning does.
using Parts = std::map<std::string, std::string>;

Parts names_alone(const auto& items) {
  Parts parts;
  for (const auto& item : items) {
    if (!item.name.empty()) parts[item.name] = "";
  }
  return parts;
}

std::string meaning_of(const StudyResults& results, const Cell& cell) {
  const Condition& condition = results.conditions[cell.condition];
  std::string words = fmt::format("{} {}", condition.metric, condition.higher_is_better);
  for (const Trial& trial : cell.tuning) words += fmt::format(" {} {}", trial.seed, trial.learning_rate);
  return fingerprint(fingerprint(words, cell.trained), cell.tested);
}

std::string meaning_of(const StudyResults& results, const ComparisonResult& comparison) {
  const auto side = [&](const Contender& contender) {
    return name_of(results, results.cells[contender.cell]) + "/" + contender.metric;
  };
  return fmt::format("{}\n{}\n{}", side(comparison.candidate), side(comparison.baseline),
                     comparison.higher_is_better);
}

std::string meaning_of(const Check& check) {
  return fmt::format("{}\n{}\n{}\n{} {}", check.predicted, check.metric, check.minus,
                     check.at_least.value_or(NAN), check.at_most.value_or(NAN));
}

struct Outline {
  Parts cells;
  Parts comparisons;
  Parts checks;
  std::string primary;

  explicit Outline(const StudyResults& results) {
    for (const Cell& cell : results.cells) cells[name_of(results, cell)] = meaning_of(results, cell);
    for (const ComparisonResult& comparison : results.comparisons)
      comparisons[comparison.name] = meaning_of(results, comparison);
    for (const CheckResult& result : results.checks) checks[result.check.name] += meaning_of(result.check);
    if (!results.comparisons.empty()) primary = meaning_of(results, results.comparisons.front());
  }
};

std::vector<std::string> only_in(const Parts& these, const Parts& those) {
  std::vector<std::string> names;
  for (const auto& [name, meaning] : these) {
    if (!those.contains(name)) names.push_back(name);
  }
  return names;
}

std::vector<std::string> changed(const Parts& before, const Parts& now) {
  std::vector<std::string> names;
  for (const auto& [name, meaning] : now) {
    if (before.contains(name) && before.at(name) != meaning) names.push_back(name);
  }
  return names;
}

bool is_new(const std::string& name, const Parts& before, const Parts& now) {
  return !before.contains(name) || before.at(name) != now.at(name);
}

}  // namespace

void mark_amendments(StudyResults& results, const Study& first) {
  const StudyResults planned = plan_study(first);
  const Outline before(planned);
  const Outline now(results);
  std::vector<Text>& notes = results.amendments;
  const auto note = [&](const Text& sentence, const std::vector<std::string>& names) {
    if (!names.empty()) notes.push_back(sentence.arg(listed(names)));
  };
  const auto note_all = [&](const Text& kind, const Parts& old_parts, const Parts& new_parts) {
    note(TR("%1 added afterwards: %2.").arg(kind), only_in(new_parts, old_parts));
    note(TR("%1 changed afterwards: %2.").arg(kind), changed(old_parts, new_parts));
    note(TR("%1 removed afterwards: %2.").arg(kind), only_in(old_parts, new_parts));
  };
  note_all(TR("Arms"), names_alone(first.arms), names_alone(results.study.arms));
  note_all(TR("Conditions"), names_alone(planned.conditions), names_alone(results.conditions));
  note(TR("Settings, tuning or metric changed afterwards for: %1."), changed(before.cells, now.cells));
  if (first.seeds != results.study.seeds)
    notes.push_back(TR("The number of seeds was changed afterwards, from %1 to %2.")
                        .arg(first.seeds)
                        .arg(results.study.seeds));
  if (before.primary != now.primary) {
    const Text old =
        planned.comparisons.empty() ? TR("none") : Text::verbatim(planned.comparisons.front().name);
    notes.push_back(TR("The primary comparison was changed afterwards. At first it was: %1.").arg(old));
  }
  // The default comparisons follow from the arms and conditions.
  if (first.comparisons != results.study.comparisons)
    note_all(TR("Comparisons"), before.comparisons, now.comparisons);
  note_all(TR("Checks"), before.checks, now.checks);

  for (Cell& cell : results.cells) cell.afterwards = is_new(name_of(results, cell), before.cells, now.cells);
  for (ComparisonResult& comparison : results.comparisons) {
    comparison.afterwards =
        results.cells[comparison.candidate.cell].afterwards ||
        results.cells[comparison.baseline.cell].afterwards ||
        (comparison.primary ? before.primary != now.primary
                            : is_new(comparison.name, before.comparisons, now.comparisons));
  }
  for (CheckResult& result : results.checks)
    result.afterwards = is_new(result.check.name, before.checks, now.checks);
}

}  // namespace reclab
