#pragma once

#include <QWidget>
#include <vector>

#include "core/data/image.h"

namespace reclab {

/// A square on which the mouse draws. A right click clears it.
class SketchPad : public QWidget {
  Q_OBJECT

 public:
  explicit SketchPad(QWidget* parent = nullptr);

  /// From 0 to 1 across the pad.
  [[nodiscard]] const std::vector<Stroke>& strokes() const { return strokes_; }
  void clear();

 Q_SIGNALS:
  /// The strokes have grown, or have been cleared.
  void changed();

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void extend_stroke(QPointF position);

  std::vector<Stroke> strokes_;
};

}  // namespace reclab
