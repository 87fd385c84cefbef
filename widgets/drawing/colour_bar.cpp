#include "widgets/drawing/colour_bar.h"

#include <QPainter>
#include <algorithm>
#include <numbers>

#include "widgets/drawing/colour_map.h"

namespace reclab {
namespace {

constexpr double kGap = 3;
constexpr double kOffset = 7;
constexpr double kStripWidth = 8;
/// From what the bar explains to its numbers.
constexpr double kStripRoom = kOffset + kStripWidth + 2 * kGap;

Scale phase_scale() {
  const double pi = std::numbers::pi;
  return Scale({.ticks = {{-pi, Text::verbatim("−π")}, {0, Text::verbatim("0")}, {pi, Text::verbatim("π")}}});
}

}  // namespace

ColourBar::ColourBar(ColourMap map, const Scale& scale, QString label, double panel_height, Ink ink)
    : map_(map),
      scale_(map == ColourMap::Cyclic ? phase_scale() : scale),
      label_(std::move(label)),
      panel_height_(panel_height),
      ink_(std::move(ink)),
      label_width_(std::min(ink_.height_of(label_, panel_height - 1), 2 * ink_.line_height())) {}

void ColourBar::fit(double height) {
  const double line = ink_.line_height() / std::max(height, 1.0);
  ticks_ = scale_.graduations([&](const QString&) { return 1.5 * line; });
  drop_crowded_labels(ticks_, [&](const QString&) { return 0.8 * line; });
  ticks_width_ = 0;
  for (const Graduation& tick : ticks_)
    ticks_width_ = std::max(ticks_width_, ink_.width_of(tick.label) + kGap);
}

double ColourBar::width() const { return kStripRoom + ticks_width_ + label_width_; }

void ColourBar::paint(QPainter& painter, const QRectF& beside) const {
  const double line = ink_.line_height();
  const QRectF strip(beside.right() + kOffset, beside.top(), kStripWidth, beside.height());
  const double numbers = beside.right() + kStripRoom;
  ink_.paint_image(painter, strip, colour_ramp(map_));
  outline(painter, strip, ink_.axis(), 0.5);
  for (const auto& [at, label] : ticks_) {
    const double y = strip.bottom() - 0.5 - at * (strip.height() - 1);
    painter.fillRect(QRectF(strip.right(), y - 0.5, kGap, 1), ink_.axis());
    ink_.write(painter, {numbers, y - line / 2, ticks_width_, line}, label, Qt::AlignLeft);
  }
  const Range down = centred(strip.center().y(), ink_.width_of(label_), {0, panel_height_});
  ink_.write_upwards(painter, {numbers + ticks_width_, down.low, label_width_, down.high - down.low}, label_);
}

}  // namespace reclab
