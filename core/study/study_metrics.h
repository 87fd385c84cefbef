#pragma once

#include "core/study/results.h"

// What a study's checks rule over. A name is a cell or a comparison, a slash and a quantity:
// "gru/task=adding/mse", "primary/p".
namespace reclab {

/// "gru/task=adding", or "gru" in a study without axes.
std::string name_of(const StudyResults& results, const Cell& cell);

/// Throws InputError when a comparison has the name of another, or of a cell.
void require_distinct_subjects(const StudyResults& results);

/// Empty until every run that it needs is done. Throws InputError for an unknown cell or comparison.
std::optional<double> measure(const StudyResults& results, const Check& check);

/// Throws InputError unless all that the study asks of the runs of cell number `cell` is among `known`.
void require_run_metrics(const StudyResults& results, size_t cell, const std::vector<std::string>& known);

}  // namespace reclab
