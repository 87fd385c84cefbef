#include "widgets/drawing/cells.h"

#include <QPainter>
#include <QtMath>
#include <algorithm>
#include <cmath>

#include "widgets/drawing/colour_map.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

std::vector<double> pixels_of(const std::vector<double>& edges, const Scale& scale, double start,
                              double length) {
  std::vector<double> pixels;
  double reached = 0;
  for (const double edge : edges) {
    // An edge that has no place, such as 0 on a logarithmic axis, falls on the one before it.
    reached = std::min(std::fmax(reached, scale.place(edge)), 1.0);
    pixels.push_back(start + reached * length);
  }
  return pixels;
}

/// The nearest interval, for a pixel outside them all.
size_t interval_at(const std::vector<double>& edges, double pixel) {
  return std::upper_bound(edges.begin() + 1, edges.end() - 1, pixel) - edges.begin() - 1;
}

}  // namespace

// A large patch of grey reads as "nothing here", where the images' green would draw the eye.
QRgb not_finite_colour(ColourMap map) { return map == ColourMap::Grey ? kNotFiniteColour : 0xffa8a8a8; }

Cells::Cells(const HeatMap& heat_map, const Scale& x, const Scale& y, const QRectF& area, Ink ink)
    : ink_(std::move(ink)),
      x_edges_(pixels_of(heat_map.x_edges, x, area.left(), area.width())),
      y_edges_(pixels_of(heat_map.y_edges, y, -area.bottom(), area.height())) {
  if (x_edges_.size() < 2 || y_edges_.size() < 2) return;
  box_ = {QPointF(x_edges_.front(), -y_edges_.back()), QPointF(x_edges_.back(), -y_edges_.front())};
  if (box_.isEmpty()) return;
  const Scale scale = Scale::of_colours(heat_map);
  std::vector<QRgb> colours((x_edges_.size() - 1) * (y_edges_.size() - 1), not_finite_colour(heat_map.map));
  for (size_t i = 0; i < std::min(colours.size(), heat_map.values.size()); ++i) {
    const double value = heat_map.values[i];
    if (!std::isfinite(value)) continue;
    colours[i] =
        colour_of(heat_map.map == ColourMap::Cyclic ? value : scale.place(value), heat_map.map, {0, 1});
  }
  fill_image(colours);
  place_captions(heat_map.captions, colours);
}

void Cells::fill_image(const std::vector<QRgb>& colours) {
  image_ =
      QImage(qCeil(box_.width() * ink_.fineness), qCeil(box_.height() * ink_.fineness), QImage::Format_RGB32);
  std::vector<size_t> columns(image_.width());
  for (int dot = 0; dot < image_.width(); ++dot)
    columns[dot] = interval_at(x_edges_, box_.left() + (dot + 0.5) * box_.width() / image_.width());
  for (int line = 0; line < image_.height(); ++line) {
    const size_t row = interval_at(y_edges_, -box_.top() - (line + 0.5) * box_.height() / image_.height());
    std::ranges::transform(columns, reinterpret_cast<QRgb*>(image_.scanLine(line)),
                           [&](size_t column) { return colours[row * (x_edges_.size() - 1) + column]; });
  }
}

void Cells::place_captions(const std::vector<Text>& captions, const std::vector<QRgb>& colours) {
  const size_t columns = x_edges_.size() - 1;
  const double line = ink_.line_height();
  for (size_t i = 0; i < std::min(captions.size(), colours.size()); ++i) {
    const QRectF box(QPointF(x_edges_[i % columns] + 1, -y_edges_[i / columns + 1]),
                     QPointF(x_edges_[i % columns + 1] - 1, -y_edges_[i / columns]));
    if (box.height() < 0.8 * line) continue;
    const QString words = to_qt(captions[i]);
    // Words may wrap and shrink a little, but no further than can be read.
    if (ink_.width_of(words) * 0.7 > box.width() * std::max(1.0, std::floor(box.height() / line))) continue;
    captions_.push_back({words, box, qGray(colours[i]) < 128 ? Qt::white : Qt::black});
  }
}

std::optional<size_t> Cells::cell_at(QPointF pixel) const {
  if (!box_.contains(pixel)) return std::nullopt;
  return interval_at(y_edges_, -pixel.y()) * (x_edges_.size() - 1) + interval_at(x_edges_, pixel.x());
}

void Cells::paint(QPainter& painter) const {
  Ink ink = ink_;
  // The image already has a dot for each of the device's.
  ink.on_page = false;
  ink.paint_image(painter, box_, image_);
  for (const auto& [words, box, colour] : captions_) {
    ink.text = colour;
    ink.write(painter, box, words);
  }
}

}  // namespace reclab
