#pragma once

#include <QImage>
#include <optional>
#include <vector>

#include "widgets/drawing/ink.h"
#include "widgets/drawing/scale.h"

namespace reclab {

/// The colour of a cell whose value is NaN or infinite.
QRgb not_finite_colour(ColourMap map);

/// A heat map's cells, placed between a plot's axes.
class Cells {
 public:
  Cells(const HeatMap& heat_map, const Scale& x, const Scale& y, const QRectF& area, Ink ink);

  /// An index into the heat map's values.
  [[nodiscard]] std::optional<size_t> cell_at(QPointF pixel) const;
  void paint(QPainter& painter) const;

 private:
  struct Caption {
    QString words;
    QRectF box;
    QColor colour;
  };
  void fill_image(const std::vector<QRgb>& colours);
  void place_captions(const std::vector<Text>& captions, const std::vector<QRgb>& colours);

  Ink ink_;
  std::vector<double> x_edges_;  ///< In pixels, rising.
  std::vector<double> y_edges_;  ///< In pixels with the sign changed, so that they too rise.
  QRectF box_;
  /// One image and not a rectangle for each cell, which would leave seams and swell a PDF.
  QImage image_;
  std::vector<Caption> captions_;
};

}  // namespace reclab
