#pragma once

#include <QLineF>
#include <QPolygonF>
#include <optional>

// Cuts shapes to the unit square. Qt's SVG generator does not clip, so the data must be.
namespace reclab {

bool in_unit_square(QPointF point);
std::optional<QLineF> clipped(const QLineF& segment);
QPolygonF clipped(QPolygonF outline);

}  // namespace reclab
