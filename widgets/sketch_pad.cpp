#include "widgets/sketch_pad.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr int kSide = 130;
constexpr double kPenWidth = 0.08 * kSide;

}  // namespace

SketchPad::SketchPad(QWidget* parent) : QWidget(parent) {
  setFixedSize(kSide, kSide);
  setCursor(Qt::CrossCursor);
  setContextMenuPolicy(Qt::PreventContextMenu);
  setAccessibleName(to_qt(TR("Sketch pad")));
  setToolTip(plain_tooltip(to_qt(TR("Draw with the left button. A right click clears the pad."))));
}

void SketchPad::clear() {
  if (strokes_.empty()) return;
  strokes_.clear();
  update();
  Q_EMIT changed();
}

void SketchPad::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::RightButton) clear();
  if (event->button() != Qt::LeftButton) return;
  strokes_.emplace_back();
  extend_stroke(event->position());
}

void SketchPad::mouseMoveEvent(QMouseEvent* event) {
  if (event->buttons().testFlag(Qt::LeftButton) && !strokes_.empty()) extend_stroke(event->position());
}

void SketchPad::extend_stroke(QPointF position) {
  const Point point{std::clamp<float>(position.x() / width(), 0, 1),
                    std::clamp<float>(position.y() / height(), 0, 1)};
  Stroke& stroke = strokes_.back();
  if (!stroke.empty() && stroke.back() == point) return;
  stroke.push_back(point);
  update();
  Q_EMIT changed();
}

void SketchPad::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), Qt::black);
  if (strokes_.empty()) {
    painter.setPen(Qt::lightGray);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, to_qt(TR("Draw a digit")));
  }
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(Qt::white, kPenWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  for (const Stroke& stroke : strokes_) {
    QPolygonF line;
    for (const Point point : stroke) line.append(QPointF(point.x * width(), point.y * height()));
    painter.drawPoint(line.first());
    painter.drawPolyline(line);
  }
}

}  // namespace reclab
