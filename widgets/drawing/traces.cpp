#include "widgets/drawing/traces.h"

#include <QLineF>
#include <algorithm>
#include <cmath>
#include <optional>

namespace reclab {
namespace {

bool inside(QPointF point) { return point.x() >= 0 && point.x() <= 1 && point.y() >= 0 && point.y() <= 1; }

/// The stretches of a series between its gaps.
std::vector<QPolygonF> stretches_of(const Series& series, const Scale& x, const Scale& y) {
  std::vector<QPolygonF> stretches;
  bool after_gap = true;
  for (size_t i = 0; i < std::min(series.x.size(), series.y.size()); ++i) {
    const QPointF point(x.place(series.x[i]), y.place(series.y[i]));
    const bool gap = std::isnan(point.x()) || std::isnan(point.y());
    if (!gap && after_gap) stretches.emplace_back();
    if (!gap) stretches.back().append(point);
    after_gap = gap;
  }
  return stretches;
}

/// Keeps the ends, and the lowest and the highest of the points that follow each other in one column.
QPolygonF thinned(const QPolygonF& line, double columns) {
  const auto column_of = [&](QPointF point) { return std::floor(point.x() * columns); };
  if (line.size() <= 2 * columns) return line;
  QPolygonF kept{line.first()};
  const auto last = line.end() - 1;
  for (auto from = line.begin() + 1; from < last;) {
    const auto to =
        std::find_if(from, last, [&](QPointF point) { return column_of(point) != column_of(*from); });
    const auto [low, high] =
        std::minmax_element(from, to, [](QPointF a, QPointF b) { return a.y() < b.y(); });
    kept.append(*std::min(low, high));
    if (low != high) kept.append(*std::max(low, high));
    from = to;
  }
  return kept << *last;
}

/// Liang and Barsky's clipping, to the unit square.
std::optional<QLineF> clipped(const QLineF& segment) {
  double enters = 0;
  double leaves = 1;
  for (const auto& [start, run] : {std::pair{segment.x1(), segment.dx()}, {segment.y1(), segment.dy()}}) {
    if (run == 0) {
      if (start < 0 || start > 1) return std::nullopt;
      continue;
    }
    enters = std::max(enters, std::min(-start / run, (1 - start) / run));
    leaves = std::min(leaves, std::max(-start / run, (1 - start) / run));
  }
  if (enters > leaves) return std::nullopt;
  return QLineF(segment.pointAt(enters), segment.pointAt(leaves));
}

// Qt's SVG generator does not clip, so the data must be.
void add_clipped(std::vector<Trace>& traces, const QPolygonF& line, const QPen& pen) {
  for (qsizetype i = 1; i < line.size(); ++i) {
    const auto segment = clipped({line[i - 1], line[i]});
    if (!segment) continue;
    if (i == 1 || !inside(line[i - 1])) traces.push_back({Trace::Kind::Line, pen, QPolygonF{segment->p1()}});
    traces.back().points.append(segment->p2());
  }
}

QPolygonF bar_corners(const std::vector<QPolygonF>& stretches, double width, double base) {
  const auto cut = [](double place) { return std::clamp(place, 0.0, 1.0); };
  // A logarithmic axis has no zero: there bars rise from the frame.
  const double foot = std::isnan(base) ? 0 : cut(base);
  QPolygonF corners;
  for (const QPolygonF& stretch : stretches) {
    for (const QPointF top : stretch) {
      const double left = cut(top.x() - width / 2);
      const double right = cut(top.x() + width / 2);
      if (left < right)
        corners.append({{left, foot}, {left, cut(top.y())}, {right, cut(top.y())}, {right, foot}});
    }
  }
  return corners;
}

}  // namespace

QPen pen_of(const Series& series, const Ink& ink) {
  const bool dashed = series.mark == Mark::DashedLine;
  return {ink.series_colour(series.colour), 1.5, dashed ? Qt::DashLine : Qt::SolidLine,
          dashed ? Qt::FlatCap : Qt::RoundCap, Qt::RoundJoin};
}

std::vector<Trace> traces_of(const Plot& plot, const Scale& x, const Scale& y, double columns,
                             const Ink& ink) {
  std::vector<Trace> traces;
  for (const Series& series : plot.series) {
    const QPen pen = pen_of(series, ink);
    const std::vector<QPolygonF> stretches = stretches_of(series, x, y);
    if (series.mark == Mark::Bars) {
      const QPolygonF corners = bar_corners(stretches, x.bar_width(plot), y.place(0));
      if (!corners.empty()) traces.push_back({Trace::Kind::Bars, pen, corners});
      continue;
    }
    const bool dotted = series.mark == Mark::Points || series.mark == Mark::LineAndPoints;
    QPolygonF dots;
    for (const QPolygonF& stretch : stretches) {
      if (series.mark != Mark::Points) add_clipped(traces, thinned(stretch, columns), pen);
      // A point between two gaps would not show as a line.
      if (dotted || stretch.size() == 1) std::ranges::copy_if(stretch, std::back_inserter(dots), inside);
    }
    if (!dots.empty()) traces.push_back({Trace::Kind::Dots, pen, dots});
  }
  return traces;
}

}  // namespace reclab
