#pragma once

#include <span>

#include "core/figure/view.h"

// What the views of every system are built from.
namespace reclab {

/// A number to three significant digits, for a title.
Text brief(double value);
/// The least of 1, 1.5, 2, 3, 5, 7, 10, 15, … at any power of ten that reaches `value`, so that axes seldom
/// move.
double round_up(double value);
/// A part of the cursor. Throws InputError, naming `what`, unless it is from 0 to count − 1.
int within(int value, int64_t count, const Text& what);

/// An axis with a named tick at 0, 1, 2, ….
Axis category_axis(const Text& label, int count, const std::function<Text(int)>& name_of);
Axis category_axis(const Text& label, int count);
/// The edges of heat-map cells about 0, 1, 2, ….
std::vector<double> unit_edges(size_t count);

inline void add_point(Series& series, double x, double y) {
  series.x.push_back(x);
  series.y.push_back(y);
}

/// An empty series would still be in the legend.
inline void add_unless_empty(Plot& plot, Series series) {
  if (!series.x.empty()) plot.series.push_back(std::move(series));
}

/// The least and the greatest point in each of so many stretches of a line, so that no spike is lost.
Series thinned(Series series, ptrdiff_t stretches);
/// `series` with `values` at steps 0, 1, …, thinned.
Series over_steps(Series series, const std::vector<double>& values);
/// `series` holding each of `values` from its step to the next.
Series stairs(Series series, const std::vector<double>& values);
/// `series` as a horizontal line.
Series level(Series series, Range across, double at);
Series circle(double radius, Series series);

/// What a classifier makes of one sample, as bars.
Panel class_probabilities(std::span<const float> outputs, int label, const std::function<Text(int)>& name_of);

using Draw = Figure (*)(const Scene&);
/// The panels of several views in two columns, with the provenance of the first.
Figure gathered(const Text& title, const Scene& scene, const std::vector<Draw>& parts);

}  // namespace reclab
