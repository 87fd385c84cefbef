#include "widgets/drawing/traces.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <ranges>

#include "widgets/drawing/clipping.h"

namespace reclab {
namespace {

using Kind = Trace::Kind;

constexpr double kDotSize = 5;
constexpr double kSpeckSize = 3;
constexpr double kArrowHead = 4;
constexpr double kWhiskerCap = 3;
constexpr qsizetype kMostSmoothCorners = 300;

using Points = std::span<const QPointF>;

bool is_gap(QPointF point) { return std::isnan(point.x()) || std::isnan(point.y()); }

/// The stretches of a line between its gaps.
std::vector<Points> stretches_of(Points line) {
  std::vector<Points> stretches;
  for (auto end = line.begin(); end != line.end();) {
    const auto begin = std::find_if_not(end, line.end(), is_gap);
    end = std::find_if(begin, line.end(), is_gap);
    if (begin != end) stretches.emplace_back(begin, end);
  }
  return stretches;
}

enum class Keep { Lowest, Highest, Both };

/// Keeps the ends, and the extremes of the points that follow each other in one column.
QPolygonF thinned(Points line, double columns, Keep keep) {
  const auto column_of = [&](QPointF point) {
    return std::clamp(std::floor(point.x() * columns), -1.0, columns + 1);
  };
  if (line.size() <= 2 * columns) return QList(line.begin(), line.end());
  QPolygonF kept{line.front()};
  const auto last = line.end() - 1;
  for (auto from = line.begin() + 1; from < last;) {
    const double column = column_of(*from);
    auto low = from;
    auto high = from;
    auto to = from + 1;
    for (; to != last && column_of(*to) == column; ++to) {
      if (to->y() < low->y()) low = to;
      if (to->y() >= high->y()) high = to;
    }
    // Of what lies beside the plot, only the ways in and out show.
    const bool beside = column < 0 || column > columns;
    if (beside) std::tie(low, high) = std::pair(from, to - 1);
    if (keep == Keep::Lowest && !beside) high = low;
    if (keep == Keep::Highest && !beside) low = high;
    kept.append(*std::min(low, high));
    if (low != high) kept.append(*std::max(low, high));
    from = to;
  }
  return kept << *last;
}

/// Drops the points that carry a line straight on, to within half a dot. Reumann and Witkam's method.
QPolygonF straightened(const QPolygonF& line, QSizeF dots) {
  if (line.size() <= dots.width()) return line;
  QPolygonF kept{line.first()};
  const auto from_kept = [&](QPointF point) {
    return QPointF((point.x() - kept.last().x()) * dots.width(),
                   (point.y() - kept.last().y()) * dots.height());
  };
  QPointF heading;
  double reached = 0;
  for (qsizetype i = 1; i < line.size(); ++i) {
    QPointF offset = from_kept(line[i]);
    const double along = QPointF::dotProduct(offset, heading);
    if (reached > 0) {
      if (along >= reached && std::abs(offset.x() * heading.y() - offset.y() * heading.x()) < 0.5) {
        reached = along;
        continue;
      }
      kept << line[i - 1];
      offset = from_kept(line[i]);
    }
    const double distance = std::sqrt(QPointF::dotProduct(offset, offset));
    reached = distance < 0.5 ? 0 : distance;
    if (reached > 0) heading = offset / distance;
  }
  return kept << line.last();
}

/// Turns one series, already placed in and around the unit square, into traces.
class Tracer {
 public:
  Tracer(const Series& series, QSizeF size, const Ink& ink, std::vector<Trace>& traces)
      : mark_(series.mark),
        muted_(series.colour == kMutedColour),
        colour_(ink.series_colour(series.colour)),
        size_(size),
        ink_(ink),
        traces_(traces) {}

  [[nodiscard]] bool has_line() const {
    return mark_ == Mark::Line || mark_ == Mark::DashedLine || mark_ == Mark::LineAndPoints;
  }

  void add_marks(const QPolygonF& points, double bar_width, double bar_base) {
    if (mark_ == Mark::Bars) return add_bars(points, bar_width, bar_base);
    if (mark_ == Mark::Arrows) return add_arrows(points);
    QPolygonF dots;
    for (const Points stretch : stretches_of(points)) {
      if (has_line()) add_line(simplified(stretch, Keep::Both));
      // A point between two gaps would not show as a line.
      if (!has_line() || mark_ == Mark::LineAndPoints || stretch.size() == 1)
        std::ranges::copy_if(stretch, std::back_inserter(dots), in_unit_square);
    }
    add(Kind::Dots, mark_ == Mark::Specks ? QPen(faded(0.7), kSpeckSize) : QPen(colour_, kDotSize), dots);
  }

  /// `lows` and `highs` have their gaps in the same places.
  void add_band(const QPolygonF& lows, const QPolygonF& highs) {
    const std::vector<Points> upper = stretches_of(highs);
    const std::vector<Points> lower = stretches_of(lows);
    for (size_t i = 0; i < upper.size(); ++i) {
      if (upper[i].size() == 1) {
        add_whiskers(lower[i], upper[i]);
        continue;
      }
      QPolygonF outline = simplified(upper[i], Keep::Highest);
      std::ranges::reverse_copy(simplified(lower[i], Keep::Lowest), std::back_inserter(outline));
      add(Kind::Band, QPen(faded(0.2)), clipped(outline));
    }
  }

  void add_whiskers(Points lows, Points highs) {
    const QPointF cap(kWhiskerCap / size_.width(), 0);
    QPolygonF strokes;
    for (size_t i = 0; i < lows.size(); ++i) {
      if (is_gap(lows[i])) continue;
      add_stroke(strokes, lows[i], highs[i]);
      for (const QPointF end : {lows[i], highs[i]}) add_stroke(strokes, end - cap, end + cap);
    }
    add(Kind::Strokes, QPen(mark_ == Mark::Bars ? ink_.text : colour_, 1.2), strokes);
  }

 private:
  static void add_stroke(QPolygonF& strokes, QPointF from, QPointF to) {
    if (const auto stroke = clipped(QLineF(from, to))) strokes << stroke->p1() << stroke->p2();
  }

  void add(Kind kind, const QPen& pen, const QPolygonF& points) {
    if (!points.empty()) traces_.push_back({kind, pen, points});
  }

  [[nodiscard]] QColor faded(float opacity) const {
    QColor colour = colour_;
    colour.setAlphaF(opacity);
    return colour;
  }

  [[nodiscard]] QPolygonF simplified(Points line, Keep keep) const {
    return straightened(thinned(line, size_.width() * ink_.fineness, keep), size_ * ink_.fineness);
  }

  void add_line(const QPolygonF& line) {
    const bool dashed = mark_ == Mark::DashedLine;
    const QPen pen(colour_, muted_ ? 1 : 1.5, dashed ? Qt::DashLine : Qt::SolidLine,
                   dashed ? Qt::FlatCap : Qt::RoundCap, Qt::RoundJoin);
    for (qsizetype i = 1; i < line.size(); ++i) {
      const auto segment = clipped(QLineF(line[i - 1], line[i]));
      if (!segment) continue;
      if (i == 1 || !in_unit_square(line[i - 1])) add(Kind::Line, pen, QPolygonF{segment->p1()});
      traces_.back().points.append(segment->p2());
    }
  }

  void add_bars(const QPolygonF& tops, double width, double base) {
    const auto cut = [](double place) { return std::clamp(place, 0.0, 1.0); };
    // A logarithmic axis has no zero: there bars rise from the frame.
    const double foot = std::isnan(base) ? 0 : cut(base);
    QPolygonF corners;
    for (const QPointF top : tops) {
      const double left = cut(top.x() - width / 2);
      const double right = cut(top.x() + width / 2);
      if (!is_gap(top) && left < right)
        corners.append({{left, foot}, {left, cut(top.y())}, {right, cut(top.y())}, {right, foot}});
    }
    add(Kind::Bars, QPen(colour_), corners);
  }

  void add_arrows(const QPolygonF& ends) {
    QPolygonF strokes;
    for (qsizetype i = 1; i < ends.size(); i += 2) {
      const QPointF tip = ends[i];
      if (is_gap(tip) || is_gap(ends[i - 1])) continue;
      const QPointF back((ends[i - 1].x() - tip.x()) * size_.width(),
                         (ends[i - 1].y() - tip.y()) * size_.height());
      const double length = std::hypot(back.x(), back.y());
      if (length < 0.1) continue;
      add_stroke(strokes, ends[i - 1], tip);
      const QPointF head = back * std::min(kArrowHead / length, 0.45);
      for (const double side : {-0.45, 0.45}) {
        const QPointF barb = head + side * QPointF(-head.y(), head.x());
        add_stroke(strokes, tip, tip + QPointF(barb.x() / size_.width(), barb.y() / size_.height()));
      }
    }
    add(Kind::Strokes, QPen(colour_, ink_.on_page ? 0.7 : 1), strokes);
  }

  Mark mark_;
  bool muted_;
  QColor colour_;
  QSizeF size_;
  const Ink& ink_;
  std::vector<Trace>& traces_;
};

/// The lower ends and the upper ends of a series' intervals.
std::pair<QPolygonF, QPolygonF> intervals_of(const Series& series, const Scale& x, const Scale& y) {
  QPolygonF lows;
  QPolygonF highs;
  for (size_t i = 0; i < std::min({series.x.size(), series.low.size(), series.high.size()}); ++i) {
    const double across = x.place(series.x[i]);
    const double high = y.place(series.high[i]);
    const bool gap = std::isnan(high) || !std::isfinite(series.low[i]);
    // An interval that reaches 0 on a logarithmic axis runs off the frame.
    lows << QPointF(gap ? NAN : across, std::fmax(y.place(series.low[i]), -1e9));
    highs << QPointF(gap ? NAN : across, high);
  }
  return {lows, highs};
}

// A screen draws a wide polyline through its outline, in a time that grows with every crossing. Loose
// strokes with square ends look the same there, and take a fast path.
void paint_loose(QPainter& painter, const QPolygonF& line, QPen pen) {
  QList<QLineF> strokes;
  for (qsizetype i = 1; i < line.size(); ++i) strokes.emplace_back(line[i - 1], line[i]);
  pen.setCapStyle(Qt::SquareCap);
  painter.setPen(pen);
  painter.drawLines(strokes);
}

}  // namespace

std::vector<Trace> traces_of(const Plot& plot, const Scale& x, const Scale& y, QSizeF size, const Ink& ink) {
  std::vector<Trace> traces;
  // No band may veil a line, so all of them come first.
  for (const Series& series : plot.series) {
    Tracer tracer(series, size, ink, traces);
    if (!tracer.has_line()) continue;
    const auto [lows, highs] = intervals_of(series, x, y);
    tracer.add_band(lows, highs);
  }
  for (const Series& series : plot.series) {
    Tracer tracer(series, size, ink, traces);
    QPolygonF points(std::min(series.x.size(), series.y.size()));
    for (auto [point, across, up] : std::views::zip(points, series.x, series.y))
      point = {x.place(across), y.place(up)};
    tracer.add_marks(points, series.mark == Mark::Bars ? x.bar_width(plot) : 0, y.place(0));
    if (tracer.has_line()) continue;
    const auto [lows, highs] = intervals_of(series, x, y);
    tracer.add_whiskers(lows, highs);
  }
  return traces;
}

std::vector<Trace> swatch_of(const Series& series, QSizeF size, const Ink& ink) {
  std::vector<Trace> traces;
  Tracer tracer(series, size, ink, traces);
  using Points = QList<QPointF>;
  Points points{QPointF(0.5, series.mark == Mark::Bars ? 1 : 0.5)};
  if (series.mark == Mark::Specks) points = Points{{0.3, 0.3}, {0.55, 0.75}, {0.8, 0.35}};
  if (tracer.has_line() || series.mark == Mark::Arrows) points = Points{{0, 0.5}, {1, 0.5}};
  // Ends outside the square get no dots.
  if (series.mark == Mark::LineAndPoints) points = Points{{-1, 0.5}, {0.5, 0.5}, {2, 0.5}};
  if (tracer.has_line() && !series.low.empty())
    tracer.add_band(Points{{0, 0}, {1, 0}}, Points{{0, 1}, {1, 1}});
  tracer.add_marks(points, 0.6, 0);
  return traces;
}

QPointF pixel_of(QPointF place, const QRectF& area) {
  return {area.left() + place.x() * area.width(), area.bottom() - place.y() * area.height()};
}

void paint_traces(QPainter& painter, const std::vector<Trace>& traces, const QRectF& area, const Ink& ink) {
  for (const auto& [kind, pen, places] : traces) {
    QPolygonF points = places;
    for (QPointF& point : points) point = pixel_of(point, area);
    const bool filled = kind != Kind::Line && kind != Kind::Strokes;
    painter.setPen(filled ? QPen(Qt::NoPen) : pen);
    painter.setBrush(filled ? pen.brush() : QBrush());
    switch (kind) {
      case Kind::Line:
        if (ink.on_page || pen.style() != Qt::SolidLine) {
          painter.drawPolyline(points);
        } else {
          paint_loose(painter, points, pen);
        }
        break;
      case Kind::Dots:
        for (const QPointF point : points) painter.drawEllipse(point, pen.widthF() / 2, pen.widthF() / 2);
        break;
      case Kind::Bars:
        for (qsizetype i = 0; i < points.size(); i += 4)
          painter.drawRect(QRectF(points[i + 1], points[i + 3]).normalized());
        break;
      case Kind::Band:
        // Smoothing a jagged outline takes a tenth of a second, and a pale one does not show its steps.
        painter.setRenderHint(QPainter::Antialiasing, ink.on_page || points.size() < kMostSmoothCorners);
        painter.drawPolygon(points);
        painter.setRenderHint(QPainter::Antialiasing);
        break;
      case Kind::Strokes:
        painter.drawLines(points);
        break;
    }
  }
}

}  // namespace reclab
