#include "widgets/drawing/page.h"

#include <QPainter>
#include <QtMath>

#include "widgets/drawing/custom_plot.h"
#include "widgets/drawing/images_layout.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr int kMargin = 10;
constexpr int kSpacing = 6;

/// A PDF page measures whole points, and four pixels are three of those.
int in_whole_points(int pixels) { return (pixels + 3) / 4 * 4; }

}  // namespace

Page::Page(Figure figure)
    : figure_(std::move(figure)), title_(to_qt(figure_.title)), provenance_(to_qt(figure_.provenance)) {
  const QSize panels = natural_size(figure_, ink_);
  const int width = panels.width();
  title_box_ = {kMargin, kMargin, width, qCeil(title_ink().height_of(title_, width))};
  const QRect body(QPoint(kMargin, title_box_.bottom() + kSpacing), panels);
  footer_box_ = {kMargin, body.bottom() + kSpacing, width, qCeil(footer_ink().height_of(provenance_, width))};
  size_ = {in_whole_points(width + 2 * kMargin), in_whole_points(footer_box_.bottom() + kMargin)};
  places_ = place_in_grid(figure_, body, ink_);
  for (size_t i = 0; i < places_.size(); ++i) {
    if (const auto* plot = std::get_if<Plot>(&figure_.panels[i].content)) {
      RecordedPlot recorded{PlotLayout(*plot, places_[i].content.size(), ink_), QPicture()};
      CustomCanvas().paint(recorded.drawing, recorded.layout);
      plots_.emplace(i, std::move(recorded));
    }
  }
}

Ink Page::title_ink() const {
  Ink ink = ink_.bold();
  ink.font.setPixelSize(13);
  return ink;
}

Ink Page::footer_ink() const {
  Ink ink = ink_;
  ink.font.setPixelSize(9);
  ink.text = ink_.shade(0.65);
  return ink;
}

void Page::paint(QPaintDevice& device) const {
  QPainter painter(&device);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
  const double zoom = static_cast<double>(device.logicalDpiX()) / kPixelsPerInch;
  painter.scale(zoom, zoom);
  painter.fillRect(QRect({}, size_), ink_.paper);
  title_ink().write(painter, title_box_, title_);
  paint_panel_titles(painter, figure_, places_, ink_);
  for (size_t i = 0; i < places_.size(); ++i) {
    painter.save();
    painter.translate(places_[i].content.topLeft());
    paint_panel(painter, i);
    painter.restore();
  }
  footer_ink().write(painter, footer_box_, provenance_, Qt::AlignLeft);
}

void Page::paint_panel(QPainter& painter, size_t index) const {
  const auto& content = figure_.panels[index].content;
  if (const auto* images = std::get_if<Images>(&content)) {
    ImagesLayout(*images, places_[index].content.size(), ink_).paint(painter);
    return;
  }
  const auto& [layout, drawing] = plots_.at(index);
  layout.paint_cells(painter);
  painter.save();
  // A picture scales itself from the screen's resolution to the device's; undo that.
  painter.scale(static_cast<double>(drawing.logicalDpiX()) / painter.device()->logicalDpiX(),
                static_cast<double>(drawing.logicalDpiY()) / painter.device()->logicalDpiY());
  painter.drawPicture(0, 0, drawing);
  painter.restore();
  layout.paint_markers(painter, std::get<Plot>(content).markers);
  layout.paint_words(painter);
}

}  // namespace reclab
