#pragma once

#include <QPen>
#include <QPolygonF>
#include <vector>

#include "widgets/drawing/ink.h"
#include "widgets/drawing/scale.h"

namespace reclab {

constexpr double kDotSize = 5;

/// A piece of a series that a chart library can draw as it is: finite, unbroken and inside the unit square.
struct Trace {
  enum class Kind { Line, Dots, Bars };
  Kind kind = Kind::Line;
  QPen pen;
  /// Four for each bar: its left foot, its two top corners and its right foot.
  QPolygonF points;
};

QPen pen_of(const Series& series, const Ink& ink);

/// Splits series at their gaps, clips them, and thins lines to what `columns` dots across can show.
std::vector<Trace> traces_of(const Plot& plot, const Scale& x, const Scale& y, double columns,
                             const Ink& ink);

}  // namespace reclab
