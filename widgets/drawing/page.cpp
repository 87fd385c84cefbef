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

InputError cramped() {
  return InputError(TR("The panels do not fit on this page. Make it larger, or the font smaller."));
}

}  // namespace

Page::Page(Figure figure, const PageStyle& style)
    : figure_(std::move(figure)), style_(style), zoom_(style.font_points / PageStyle().font_points) {
  const InEnglish language(!style.translated);
  style_.letters = style.letters && figure_.panels.size() > 1 && figure_.panels.size() <= 26;
  title_ = to_qt(figure_.title);
  provenance_ = to_qt(figure_.provenance);
  lay_out();
  for (size_t i = 0; i < places_.size(); ++i) {
    if (const auto* plot = std::get_if<Plot>(&figure_.panels[i].content)) {
      RecordedPlot recorded{PlotLayout(*plot, places_[i].content.size(), ink_), QPicture()};
      if (recorded.layout.area().isEmpty() && style.width_mm + style.height_mm > 0) throw cramped();
      CustomCanvas().paint(recorded.drawing, recorded.layout);
      plots_.emplace(i, std::move(recorded));
    }
  }
}

void Page::lay_out() {
  constexpr int kLeastPanelWidth = 200;
  constexpr QSize kLeastRoom(70, 45);
  const auto pixels_in = [&](double millimetres) { return millimetres / 25.4 * kPixelsPerInch / zoom_; };
  std::optional<int> given;
  if (style_.width_mm > 0) {
    const int whole = std::max(1, qRound(pixels_in(style_.width_mm)));
    zoom_ *= pixels_in(style_.width_mm) / whole;
    given = whole - 2 * kMargin;
    if (figure_.reflows) figure_.columns = std::min(figure_.columns, std::max(1, *given / kLeastPanelWidth));
  }
  QSize panels = natural_size(figure_, ink_, style_.letters, given);
  const int width = panels.width();
  title_box_ = {kMargin, kMargin, width,
                figure_.shows_title ? qCeil(title_ink().height_of(title_, width)) : 0};
  const int top = title_box_.bottom() + (title_box_.isEmpty() ? 0 : kSpacing);
  const int footer = qCeil(footer_ink().height_of(provenance_, width));
  const int below = footer + (footer > 0 ? kSpacing : 0) + kMargin;
  if (style_.height_mm > 0) panels.setHeight(qRound(pixels_in(style_.height_mm)) - top - below);
  const int height = top + panels.height() + below;
  footer_box_ = {kMargin, height - kMargin - footer, width, footer};
  size_ = {given ? width + 2 * kMargin : in_whole_points(width + 2 * kMargin),
           style_.height_mm > 0 ? height : in_whole_points(height)};
  places_ = place_in_grid(figure_, {QPoint(kMargin, top), panels}, ink_, style_.letters);
  if (!given && style_.height_mm == 0) return;
  for (size_t i = 0; i < places_.size(); ++i) {
    const auto* images = std::get_if<Images>(&figure_.panels[i].content);
    const QSize room = places_[i].content.size();
    if ((images == nullptr || !images->tiles.empty()) && room.expandedTo(kLeastRoom) != room) throw cramped();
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
  const InEnglish language(!style_.translated);
  QPainter painter(&device);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
  const double zoom = zoom_ * device.logicalDpiX() / kPixelsPerInch;
  painter.scale(zoom, zoom);
  painter.fillRect(QRect({}, size_), ink_.paper);
  title_ink().write(painter, title_box_, title_);
  paint_panel_titles(painter, figure_, places_, ink_, style_.letters);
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
  layout.paint_markers(painter, std::get<Plot>(content));
  layout.paint_words(painter);
}

}  // namespace reclab
