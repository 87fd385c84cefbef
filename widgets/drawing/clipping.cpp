#include "widgets/drawing/clipping.h"

#include <algorithm>

namespace reclab {

bool in_unit_square(QPointF point) {
  return point.x() >= 0 && point.x() <= 1 && point.y() >= 0 && point.y() <= 1;
}

// Liang and Barsky's method.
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

// Sutherland and Hodgman's method.
QPolygonF clipped(QPolygonF outline) {
  for (int side = 0; side < 4; ++side) {
    QPolygonF kept;
    for (qsizetype i = 0; i < outline.size(); ++i) {
      const QPointF from = outline[i];
      const QPointF to = outline[(i + 1) % outline.size()];
      if (from.y() >= 0) kept << from;
      if ((from.y() >= 0) != (to.y() >= 0))
        kept << QPointF(from.x() + (to.x() - from.x()) * from.y() / (from.y() - to.y()), 0);
    }
    // A quarter turn brings the next side to the bottom.
    for (QPointF& point : kept) point = {point.y(), 1 - point.x()};
    outline = kept;
  }
  return outline;
}

}  // namespace reclab
