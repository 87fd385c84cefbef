#pragma once

#include "widgets/drawing/colour_bar.h"

namespace reclab {

/// The tiles of a panel, their labels and their colour bar, as large as fits a size and centred in it.
class ImagesLayout {
 public:
  /// `images` must outlive the layout.
  ImagesLayout(const Images& images, QSizeF size, Ink ink);

  /// The height that it fills.
  [[nodiscard]] double height() const { return caption_height_ + grid_.height() + footer_height_; }
  /// Where a tile's pixels are.
  [[nodiscard]] QRectF tile_box(size_t index) const;
  void paint(QPainter& painter) const;

 private:
  void fit_grid();
  [[nodiscard]] bool x_label_meets_extent() const;
  void paint_tile(QPainter& painter, const Tile& tile, const QRectF& box) const;
  void paint_axes(QPainter& painter) const;

  const Images& images_;
  QSizeF size_;
  Ink ink_;
  QString x_label_;
  QString y_label_;
  ColourBar bar_;
  int columns_;
  int rows_;
  QSize pixels_;  ///< Of the largest tile.
  double caption_height_ = 0;
  double footer_height_ = 0;
  double y_label_width_ = 0;
  double extent_width_ = 0;
  QSizeF cell_;
  QRectF grid_;  ///< From the first tile's top left to the last one's bottom right.
};

}  // namespace reclab
