#include "core/study/tables.h"

#include "core/study/words.h"

namespace reclab {
namespace {

Text count(int64_t value) { return TR("%1").arg(value); }

Text interval(const Estimate& estimate) {
  const auto [low, high] = estimate.interval;
  return std::isfinite(low) ? TR("%1 to %2").arg(low).arg(high) : Text();
}

/// A column with nothing in it, such as the conditions of a study without axes, is left out.
Table without_blank_columns(Table table) {
  for (auto column = std::ssize(table.header) - 1; column >= 0 && !table.rows.empty(); --column) {
    if (!std::ranges::all_of(table.rows, [&](const auto& row) { return row[column].empty(); })) continue;
    table.header.erase(table.header.begin() + column);
    for (std::vector<Text>& row : table.rows) row.erase(row.begin() + column);
  }
  return table;
}

Table arms_table(const StudyResults& results) {
  Table table{{TR("arm"), TR("condition"), TR("metric"), TR("mean"), TR("95% interval"), TR("seeds"),
               TR("diverged"), TR("learning rate"), TR("parameters"), TR("operations")}};
  for (const Cell& cell : results.cells) {
    const Condition& condition = results.conditions[cell.condition];
    const Estimate estimate = cell.estimate(condition.metric);
    const int64_t done = std::ssize(cell.scores(condition.metric));
    const double rate = cell.runs.front().learning_rate;
    const Text chosen = cell.tuned_to_edge() ? TR("%1 (edge)").arg(rate) : number(rate);
    table.rows.push_back({marked(Text::verbatim(results.study.arms[cell.arm].name), cell.afterwards),
                          Text::verbatim(condition.name), Text::verbatim(condition.metric),
                          done > 0 ? number(estimate.mean) : Text(), interval(estimate),
                          cell.complete() ? count(done) : TR("%1 of %2").arg(done).arg(cell.runs.size()),
                          count(cell.diverged(condition.metric)), std::isnan(rate) ? Text() : chosen,
                          count(cell.parameters), count(std::llround(cell.operations))});
  }
  return without_blank_columns(std::move(table));
}

Table comparisons_table(const StudyResults& results) {
  Table table{{TR("candidate"), TR("baseline"), TR("condition"), TR("metric"), TR("difference"),
               TR("95% interval"), TR("wins"), TR("p"), TR("Holm's p")}};
  for (const ComparisonResult& comparison : results.comparisons) {
    const PairedTest& test = comparison.test;
    const auto measured = [&](double value) { return test.pairs > 0 ? number(value) : Text(); };
    table.rows.push_back({marked(comparison.candidate.label, comparison.afterwards),
                          comparison.baseline.label, Text::verbatim(shared_condition(results, comparison)),
                          Text::verbatim(comparison.candidate.metric), measured(test.difference.mean),
                          interval(test.difference), TR("%1 of %2").arg(test.wins).arg(test.pairs),
                          measured(test.p),
                          comparison.primary ? TR("primary") : measured(comparison.holm_p)});
  }
  return without_blank_columns(std::move(table));
}

Table checks_table(const StudyResults& results) {
  Table table{{TR("check"), TR("verdict"), TR("measured"), TR("rule"), TR("prediction")}};
  for (const auto& [check, measured, afterwards] : results.checks) {
    const Text outcome = !measured                ? TR("not measured")
                         : check.holds(*measured) ? TR("held")
                                                  : TR("did not hold");
    table.rows.push_back({marked(Text::verbatim(check.name), afterwards), outcome,
                          measured ? number(*measured) : Text(), check.rule(),
                          Text::verbatim(check.predicted)});
  }
  return without_blank_columns(std::move(table));
}

}  // namespace

const std::vector<StudyTable>& study_tables() {
  static const std::vector<StudyTable> all{{"arms", TR("Arms"), arms_table},
                                           {"comparisons", TR("Comparisons"), comparisons_table},
                                           {"checks", TR("Checks"), checks_table}};
  return all;
}

}  // namespace reclab
