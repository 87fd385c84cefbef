#pragma once

#include <QPen>
#include <QPolygonF>
#include <vector>

#include "widgets/drawing/ink.h"
#include "widgets/drawing/scale.h"

namespace reclab {

/// A piece of a series that a chart library can draw as it is: finite, unbroken and inside the unit square.
struct Trace {
  enum class Kind {
    Line,
    Dots,     ///< As wide as the pen.
    Bars,     ///< Four points for each: its left foot, its two top corners and its right foot.
    Band,     ///< A filled outline.
    Strokes,  ///< Two points for each.
  };
  Kind kind = Kind::Line;
  QPen pen;
  QPolygonF points;
};

/// Splits series at their gaps, clips them, and thins lines to what an area of `size` can show.
std::vector<Trace> traces_of(const Plot& plot, const Scale& x, const Scale& y, QSizeF size, const Ink& ink);

/// A small example of a series, for a legend.
std::vector<Trace> swatch_of(const Series& series, QSizeF size, const Ink& ink);

/// Where a place in the unit square lies in `area`.
QPointF pixel_of(QPointF place, const QRectF& area);

void paint_traces(QPainter& painter, const std::vector<Trace>& traces, const QRectF& area, const Ink& ink);

}  // namespace reclab
