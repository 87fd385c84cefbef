#include "widgets/drawing/plot_layout.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr double kGap = 2;
constexpr double kTickRoom = kTickLength + kGap;
constexpr double kSwatchWidth = 16;
constexpr double kSwatchRoom = kSwatchWidth + 4;
constexpr double kSlant = std::numbers::sqrt2 / 2;

/// Takes away each label that would touch the one before it.
void drop_crowded_labels(std::vector<Graduation>& ticks, const LabelRoom& room) {
  const Graduation* before = nullptr;
  for (Graduation& tick : ticks) {
    if (before != nullptr && crowded({*before, tick}, room)) {
      tick.label.clear();
    } else {
      before = &tick;
    }
  }
}

/// A stretch of the `wanted` length around `middle`, moved and then cut to lie within `limits`.
Range centred(double middle, double wanted, Range limits) {
  const double length = std::min(wanted + 1, limits.high - limits.low);
  const double start = std::max(limits.low, std::min(middle - length / 2, limits.high - length));
  return {start, start + length};
}

}  // namespace

PlotLayout::PlotLayout(const Plot& plot, QSizeF size, Ink ink)
    : size_(size),
      ink_(std::move(ink)),
      x_(Scale::along_x(plot)),
      y_(Scale::along_y(plot)),
      x_label_(to_qt(plot.x.label)),
      y_label_(to_qt(plot.y.label)) {
  const double line = ink_.line_height();
  const double top = arrange_legend(plot) + line / 2;
  const double x_label_height = std::min(ink_.height_of(x_label_, size.width() - 1), 2 * line);
  const double y_label_width = std::min(ink_.height_of(y_label_, size.height() - 1), 2 * line);
  QRectF area(QPointF(0, top),
              QPointF(size.width() - line / 2, size.height() - x_label_height - line - kTickRoom));
  // The labels of each axis shorten the other, so the first round is an estimate.
  for (int round = 0; round < 2; ++round) {
    choose_y_ticks(area.height());
    area.setLeft(y_label_width + 3 * kGap + widest(y_ticks_) + kTickRoom);
    area.setBottom(size.height() - x_label_height - choose_x_ticks(plot.x, area.width()) - kTickRoom - kGap);
    for (const Graduation& tick : x_ticks_) {
      const double width = ink_.width_of(tick.label);
      area.setLeft(std::max(area.left(), width * (slanted_ ? kSlant : 0.5) + kGap - tick.at * area.width()));
      if (slanted_) continue;
      area.setRight(std::min(area.right(), size.width() - width / 2 - kGap + (1 - tick.at) * area.width()));
    }
  }
  if (area.width() < line || area.height() < line) return;
  area_ = area.toRect();
  const Range across = centred(area.center().x(), ink_.width_of(x_label_), {0, size.width()});
  const Range down = centred(area.center().y(), ink_.width_of(y_label_), {0, size.height()});
  x_label_box_ = {across.low, size.height() - x_label_height - 1, across.high - across.low, x_label_height};
  y_label_box_ = {1, down.low, y_label_width, down.high - down.low};
  traces_ = traces_of(plot, x_, y_, area.width() * ink_.fineness, ink_);
}

double PlotLayout::widest(const std::vector<Graduation>& ticks) const {
  double width = 0;
  for (const Graduation& tick : ticks) width = std::max(width, ink_.width_of(tick.label));
  return width;
}

void PlotLayout::choose_y_ticks(double length) {
  const double line = ink_.line_height() / std::max(length, 1.0);
  y_ticks_ = y_.graduations([&](const QString&) { return 1.5 * line; });
  drop_crowded_labels(y_ticks_, [&](const QString&) { return 0.8 * line; });
}

double PlotLayout::choose_x_ticks(const Axis& axis, double length) {
  const double line = ink_.line_height();
  const auto width_with = [&](double gap) -> LabelRoom {
    return [this, gap, length](const QString& label) {
      return (ink_.width_of(label) + gap) / std::max(length, 1.0);
    };
  };
  x_ticks_ = x_.graduations(width_with(1.5 * line));
  slanted_ = !axis.ticks.empty() && widest(x_ticks_) > 2 * line && crowded(x_ticks_, width_with(2 * kGap));
  if (slanted_) {
    drop_crowded_labels(x_ticks_, [&](const QString&) { return line / std::max(length, 1.0); });
    return (widest(x_ticks_) + line / 2) * kSlant + kGap;
  }
  drop_crowded_labels(x_ticks_, width_with(2 * kGap));
  return line;
}

double PlotLayout::arrange_legend(const Plot& plot) {
  if (plot.series.size() < 2) return 0;
  const double line = ink_.line_height();
  const double room = size_.width() - line;
  std::vector<double> row_widths;
  for (const Series& series : plot.series) {
    const QString name = to_qt(series.name);
    if (name.isEmpty() || std::ranges::count(legend_, name, &LegendEntry::name) > 0) continue;
    const double width = std::min(kSwatchRoom + ink_.width_of(name), room);
    const bool new_row = row_widths.empty() || row_widths.back() + 0.8 * line + width > room;
    const double left = new_row ? 0 : row_widths.back() + 0.8 * line;
    if (new_row) row_widths.emplace_back();
    row_widths.back() = left + width;
    legend_.push_back(
        {name, series.mark, pen_of(series, ink_), {left, (row_widths.size() - 1) * line, width, line}});
  }
  if (legend_.empty()) return 0;
  // Flush with the right end of the axes.
  const double indent = size_.width() - line / 2 - std::ranges::max(row_widths);
  for (LegendEntry& entry : legend_) entry.box.translate(indent, kGap);
  return row_widths.size() * line;
}

void PlotLayout::paint_legend(QPainter& painter) const {
  for (const auto& [name, mark, pen, box] : legend_) {
    const QPointF middle(box.left() + kSwatchWidth / 2, box.center().y());
    const QPointF half(kSwatchWidth / 2, 0);
    painter.setBrush(pen.color());
    painter.setPen(pen);
    if (mark != Mark::Bars && mark != Mark::Points) painter.drawLine(middle - half, middle + half);
    painter.setPen(Qt::NoPen);
    if (mark == Mark::Bars) painter.drawRect(QRectF(middle - QPointF(2, 4), QSizeF(10, 8)));
    if (mark == Mark::Points || mark == Mark::LineAndPoints)
      painter.drawEllipse(middle, kDotSize / 2, kDotSize / 2);
    ink_.write(painter, box.adjusted(kSwatchRoom, 0, 0, 0), name, Qt::AlignLeft);
  }
}

void PlotLayout::paint_words(QPainter& painter) const {
  if (area_.isEmpty()) return;
  const QRectF area = area_;
  const double line = ink_.line_height();
  paint_legend(painter);
  ink_.write(painter, x_label_box_, x_label_);
  ink_.write_upwards(painter, y_label_box_, y_label_);
  for (const auto& [at, label] : y_ticks_) {
    const QRectF box(0, area.bottom() - at * area.height() - line / 2, area.left() - kTickRoom, line);
    ink_.write(painter, box, label, Qt::AlignRight);
  }
  for (const auto& [at, label] : x_ticks_) {
    const QPointF foot(area.left() + at * area.width(), area.bottom() + kTickRoom);
    const double width = ink_.width_of(label);
    if (!slanted_) {
      ink_.write(painter, {foot.x() - width / 2, foot.y(), width, line}, label);
      continue;
    }
    painter.save();
    painter.translate(foot + QPointF(kGap, kGap));
    painter.rotate(-45);
    ink_.write(painter, {-width, -line / 2, width, line}, label);
    painter.restore();
  }
}

void PlotLayout::paint_markers(QPainter& painter, const std::vector<double>& markers) const {
  const QRectF area = area_;
  QPen pen(ink_.shade(0.7), 1, Qt::SolidLine, Qt::FlatCap);
  pen.setDashPattern({3, 2});
  painter.setPen(pen);
  for (const double marker : markers) {
    const double at = x_.place(marker);
    const double x = area.left() + at * area.width();
    if (at >= 0 && at <= 1) painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
  }
}

}  // namespace reclab
