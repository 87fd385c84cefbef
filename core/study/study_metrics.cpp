#include "core/study/study_metrics.h"

#include <set>

#include "core/text/lookup.h"
#include "core/training/model.h"

namespace reclab {
namespace {

/// The cells, the comparisons, and then another name for the first of those.
std::vector<std::string> subjects_of(const StudyResults& results) {
  std::vector<std::string> subjects;
  subjects.reserve(results.cells.size());
  for (const Cell& cell : results.cells) subjects.push_back(name_of(results, cell));
  for (const ComparisonResult& comparison : results.comparisons) subjects.push_back(comparison.name);
  if (!results.comparisons.empty() && results.comparisons.front().name != "primary")
    subjects.emplace_back("primary");
  return subjects;
}

struct Reference {
  size_t subject = 0;
  std::string quantity;
};

Reference look_up(const StudyResults& results, const Check& check, const std::string& name) {
  const size_t slash = name.rfind('/');
  if (slash == std::string::npos) {
    throw InputError(TR("The check \"%1\" must say whose \"%2\" it means, as in \"%3/%2\".")
                         .arg(check.name)
                         .arg(name)
                         .arg(name_of(results, results.cells.front())));
  }
  return {
      index_of(name.substr(0, slash), subjects_of(results),
               TR("The check \"%1\" names \"%2\", which is neither an arm in a condition nor a comparison.")
                   .arg(check.name)),
      name.substr(slash + 1)};
}

Metrics quantities_of(const StudyResults& results, const Cell& cell) {
  return {{"diverged", cell.diverged(results.conditions[cell.condition].metric)},
          {"parameters", cell.parameters},
          {"operations", cell.operations},
          {"learning_rate", cell.runs.front().learning_rate}};
}

Metrics quantities_of(const ComparisonResult& comparison) {
  const PairedTest& test = comparison.test;
  return {{"difference", test.difference.mean},
          {"relative", test.relative},
          {"low", test.difference.interval.low},
          {"high", test.difference.interval.high},
          {"wins", test.wins},
          {"losses", test.losses},
          {"p", test.p},
          {"holm_p", comparison.holm_p}};
}

std::optional<double> value_of(const StudyResults& results, const Check& check, const std::string& name) {
  const auto [subject, quantity] = look_up(results, check, name);
  if (subject < results.cells.size()) {
    const Cell& cell = results.cells[subject];
    if (!cell.complete()) return std::nullopt;
    const Metrics own = quantities_of(results, cell);
    return own.contains(quantity) ? own.at(quantity) : cell.estimate(quantity).mean;
  }
  const ComparisonResult& comparison =
      results.comparisons[(subject - results.cells.size()) % results.comparisons.size()];
  const Metrics own = quantities_of(comparison);
  index_of(quantity, names_of(own),
           TR("The check \"%1\" asks a comparison for the unknown quantity \"%2\".").arg(check.name));
  const bool known = quantity == "holm_p" ? results.complete() : comparison.test.pairs == results.study.seeds;
  return known ? std::optional(own.at(quantity)) : std::nullopt;
}

std::vector<std::string> names_in(const Check& check) {
  return check.minus.empty() ? std::vector{check.metric} : std::vector{check.metric, check.minus};
}

}  // namespace

std::string name_of(const StudyResults& results, const Cell& cell) {
  const std::string& condition = results.conditions[cell.condition].name;
  return results.study.arms[cell.arm].name + (condition.empty() ? "" : "/" + condition);
}

void require_distinct_subjects(const StudyResults& results) {
  std::set<std::string> seen;
  for (const std::string& subject : subjects_of(results)) {
    if (!seen.insert(subject).second)
      throw InputError(TR("Two arms or comparisons go by the name \"%1\".").arg(subject));
  }
}

std::optional<double> measure(const StudyResults& results, const Check& check) {
  Metrics metrics;
  for (const std::string& name : names_in(check)) {
    if (const auto value = value_of(results, check, name)) metrics[name] = *value;
  }
  return check.measure(metrics);
}

void require_run_metrics(const StudyResults& results, size_t cell, const std::vector<std::string>& known) {
  const auto require = [&](const std::string& metric) {
    index_of(metric, known,
             TR("The runs of \"%1\" do not measure \"%2\".").arg(name_of(results, results.cells[cell])));
  };
  require(results.conditions[results.cells[cell].condition].metric);
  for (const ComparisonResult& comparison : results.comparisons) {
    if (comparison.candidate.cell == cell) require(comparison.candidate.metric);
    if (comparison.baseline.cell == cell) require(comparison.baseline.metric);
  }
  const Metrics own = quantities_of(results, results.cells[cell]);
  for (const Check& check : results.study.base.checks) {
    for (const std::string& name : names_in(check)) {
      const Reference reference = look_up(results, check, name);
      if (reference.subject == cell && !own.contains(reference.quantity)) require(reference.quantity);
    }
  }
}

}  // namespace reclab
