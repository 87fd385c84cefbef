#pragma once

#include "core/figure/view.h"

namespace reclab::oscillator {

/// A number to three significant digits, for a title.
Text brief(double value);

/// "adding problem, validation sample 0 · oscillator/adding, run 43dc, …".
Text sample_provenance(const Scene& scene);
/// For the first `count` validation samples.
Text samples_provenance(const Scene& scene, int count);
/// Names the chosen pair and its constants, and then `what` was done with it.
Text pair_provenance(const Scene& scene, const Text& what);

Axis step_axis(const Scene& scene);
/// `series` with `values` at steps 0, 1, …. Of a long one it keeps the least and the greatest of each
/// stretch.
Series over_steps(Series series, const std::vector<double>& values);
Series circle(double radius, Series series);
/// The least of 1, 1.5, 2, 3, 5, 7, 10, 15, … at any power of ten that reaches `value`, so that axes seldom
/// move.
double round_up(double value);

}  // namespace reclab::oscillator
