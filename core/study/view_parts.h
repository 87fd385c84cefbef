#pragma once

#include "core/study/results.h"

// What a study's views are built from.
namespace reclab {

/// One condition, or all of them.
using Selection = std::optional<size_t>;

/// With the study's provenance, and the panels in a grid that is about square.
Figure study_figure(const StudyResults& results, const Text& title, const Text& split,
                    std::vector<Panel> panels);

/// Logarithmic when the values are positive and span more than a factor of 30.
Axis axis_for(const Text& label, const std::vector<double>& values);

/// The file of the cell's run with the median score, or nothing before any is done.
std::string median_run(const Cell& cell, const std::string& metric);

void add_point(Series& series, double x, double y, std::string link);
void add_point(Series& series, double x, const Estimate& estimate, std::string link);

Figure sweep_view(const StudyResults& results, Selection selection);

}  // namespace reclab
