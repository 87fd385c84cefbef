#pragma once

#include <vector>

#include "widgets/drawing/ink.h"
#include "widgets/drawing/scale.h"

namespace reclab {

/// A colour map as an upright strip, with its ticks and its label on the right.
class ColourBar {
 public:
  /// `panel_height` is what the label may take. A cyclic map ignores `scale`.
  ColourBar(ColourMap map, const Scale& scale, QString label, double panel_height, Ink ink);

  /// Chooses the ticks for a strip of this height.
  void fit(double height);
  /// From the edge of what it explains to the end of its label.
  [[nodiscard]] double width() const;
  /// To the right of `beside`, and as tall.
  void paint(QPainter& painter, const QRectF& beside) const;

 private:
  ColourMap map_;
  Scale scale_;
  QString label_;
  double panel_height_;
  Ink ink_;
  double label_width_;
  double ticks_width_ = 0;
  std::vector<Graduation> ticks_;
};

}  // namespace reclab
