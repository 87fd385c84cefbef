#include "widgets/drawing/images_layout.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "widgets/drawing/colour_map.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr double kGap = 3;
constexpr double kTileGap = 5;
/// Stands out on every colour map.
constexpr QRgb kEmphasisedBox = 0x4fe3ff;

}  // namespace

ImagesLayout::ImagesLayout(const Images& images, QSizeF size, Ink ink)
    : images_(images),
      size_(size),
      ink_(std::move(ink)),
      x_label_(to_qt(images.x_label)),
      y_label_(to_qt(images.y_label)),
      bar_(images.map, Scale({.range = images.range}), to_qt(images.value_label), size.height(), ink_),
      columns_(std::max(1, std::min<int>(images.columns, images.tiles.size()))),
      rows_((static_cast<int>(images.tiles.size()) + columns_ - 1) / columns_) {
  const double line = ink_.line_height();
  // Without captions, the colour bar's top number still needs half a line.
  caption_height_ = std::ceil(line / 2);
  for (const Tile& tile : images.tiles) {
    pixels_ = pixels_.expandedTo({tile.width, tile.height});
    if (!tile.caption.empty()) caption_height_ = line + kGap;
  }
  if (pixels_.isEmpty()) return;
  y_label_width_ = std::min(ink_.height_of(y_label_, size.height() - 1), 2 * line);
  extent_width_ = ink_.width_of(QString::number(pixels_.height() - 1)) + 2 * kGap;
  footer_height_ = line + kGap;
  fit_grid();
  bar_.fit(grid_.height());
  fit_grid();
  if (x_label_meets_extent()) {
    footer_height_ += line;
    fit_grid();
  }
}

void ImagesLayout::fit_grid() {
  const double left = y_label_width_ + extent_width_;
  const double right = bar_.width();
  const QSizeF gaps((columns_ - 1) * kTileGap, (rows_ - 1) * (caption_height_ + kGap));
  const QSizeF room = size_ - gaps - QSizeF(left + right + 2, caption_height_ + footer_height_);
  const double zoom = std::max(
      0.0, std::min(room.width() / columns_ / pixels_.width(), room.height() / rows_ / pixels_.height()));
  // Whole pixels keep the edges sharp on a screen.
  cell_ = {std::floor(zoom * pixels_.width() + 1e-6), std::floor(zoom * pixels_.height() + 1e-6)};
  grid_.setSize(QSizeF(columns_ * cell_.width(), rows_ * cell_.height()) + gaps);
  grid_.moveTo(std::round((size_.width() - grid_.width() + left - right) / 2),
               std::floor((size_.height() - height()) / 2) + caption_height_);
}

// The pixel numbers stand under the first column, and the label shares their line where it can.
bool ImagesLayout::x_label_meets_extent() const {
  const double free =
      columns_ == 1 ? cell_.width() - 2 * extent_width_ : grid_.width() - cell_.width() - 4 * kTileGap;
  return !x_label_.isEmpty() && ink_.width_of(x_label_) > free;
}

QRectF ImagesLayout::tile_box(size_t index) const {
  const Tile& tile = images_.tiles[index];
  const int row = static_cast<int>(index) / columns_;
  const int column = static_cast<int>(index) % columns_;
  return {grid_.left() + column * (cell_.width() + kTileGap),
          grid_.top() + row * (cell_.height() + caption_height_ + kGap),
          cell_.width() * tile.width / pixels_.width(), cell_.height() * tile.height / pixels_.height()};
}

void ImagesLayout::paint(QPainter& painter) const {
  if (cell_.isEmpty()) return;
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
  for (size_t i = 0; i < images_.tiles.size(); ++i) paint_tile(painter, images_.tiles[i], tile_box(i));
  paint_axes(painter);
  bar_.paint(painter, grid_);
}

void ImagesLayout::paint_tile(QPainter& painter, const Tile& tile, const QRectF& box) const {
  ink_.paint_image(painter, box, coloured(tile, images_.map, images_.range));
  if (tile.emphasised) outline(painter, box, ink_.accent, 2);
  // A lone tile's caption may spread over the labels beside it.
  const double spread = columns_ == 1 ? std::min(box.left(), size_.width() - box.right()) : 1;
  const QRectF above(box.left() - spread, box.top() - caption_height_, box.width() + 2 * spread,
                     ink_.line_height() + 1);
  (tile.emphasised ? ink_.bold() : ink_).write(painter, above, to_qt(tile.caption));
  for (const Box& region : tile.boxes) {
    const double zoom = box.width() / tile.width;
    const QRectF frame = QRectF(box.left() + region.x * zoom, box.top() + region.y * zoom,
                                region.width * zoom, region.height * zoom)
                             .toRect();
    Ink ink = region.emphasised ? ink_.bold() : ink_;
    ink.text = Qt::white;
    outline(painter, frame, region.emphasised ? QColor(kEmphasisedBox) : QColor(Qt::white),
            region.emphasised ? 2 : 1);
    // A veil keeps the label readable over bright pixels.
    const QString label = to_qt(region.label);
    QRectF veil(0, 0, ink.width_of(label) + 2, ink.font.pixelSize());
    veil.moveCenter(frame.center());
    if (!label.isEmpty()) painter.fillRect(veil & frame, QColor(0, 0, 0, 120));
    ink.write(painter, frame, label);
  }
}

void ImagesLayout::paint_axes(QPainter& painter) const {
  const double line = ink_.line_height();
  const size_t corner = static_cast<size_t>(rows_ - 1) * columns_;
  const Tile& tile = images_.tiles[corner];
  const QRectF box = tile_box(corner);
  const QRectF below(box.left(), grid_.bottom() + kGap, box.width(), line);
  QRectF beside(box.left() - extent_width_, box.top() - kGap, extent_width_ - kGap, line);
  Ink faint = ink_;
  faint.text = ink_.shade(0.7);
  // On a tile too small for both ends, the far one says the most.
  if (box.width() > 1.3 * extent_width_) faint.write(painter, below, QStringLiteral("0"), Qt::AlignLeft);
  if (box.height() > 1.3 * line) faint.write(painter, beside, QStringLiteral("0"), Qt::AlignRight);
  beside.moveBottom(box.bottom() + kGap);
  faint.write(painter, below, QString::number(tile.width - 1), Qt::AlignRight);
  faint.write(painter, beside, QString::number(tile.height - 1), Qt::AlignRight);

  const double width = std::min(ink_.width_of(x_label_) + 1, size_.width());
  double left = grid_.center().x() - width / 2;
  const bool own_line = footer_height_ > 2 * line;
  if (!own_line && columns_ > 1) left = std::max(left, box.right() + 4 * kTileGap);
  left = std::clamp(left, 0.0, size_.width() - width);
  ink_.write(painter, {left, below.top() + (own_line ? line : 0), width, line}, x_label_);
  const Range down = centred(grid_.center().y(), ink_.width_of(y_label_), {0, size_.height()});
  ink_.write_upwards(
      painter,
      {grid_.left() - extent_width_ - y_label_width_, down.low, y_label_width_, down.high - down.low},
      y_label_);
}

}  // namespace reclab
