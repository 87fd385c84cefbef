#include "widgets/drawing/plot_layout.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr double kGap = 2;
constexpr double kTickRoom = kTickLength + kGap;
constexpr QSizeF kSwatch(16, 8);
constexpr double kSwatchRoom = kSwatch.width() + 4;
/// How near a click must come to a point.
constexpr double kReach = 8;
constexpr double kSlant = std::numbers::sqrt2 / 2;

/// At the top or the foot of a vertical line, on either side, where a label hides the least.
QRectF emptiest_beside(double x, QSizeF size, const QRectF& area, const std::vector<Trace>& traces) {
  std::vector<QRectF> boxes;
  for (const double left : {x, x - size.width()}) {
    for (const double top : {area.top(), area.bottom() - size.height()})
      boxes.emplace_back(QPointF(left, top), size);
  }
  return std::ranges::min(boxes, {}, [&](const QRectF& box) {
    int64_t hidden = box.left() < area.left() || box.right() > area.right() ? INT_MAX : 0;
    for (const Trace& trace : traces)
      hidden +=
          std::ranges::count_if(trace.points, [&](QPointF at) { return box.contains(pixel_of(at, area)); });
    return hidden;
  });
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
  if (const auto& cells = plot.heat_map)
    bar_.emplace(cells->map, Scale::of_colours(*cells), to_qt(cells->scale.label), size.height(), ink_);
  const QPointF corner(size.width() - line / 2, size.height() - x_label_height - line - kTickRoom);
  const QRectF area = fit_area(plot, {QPointF(0, top), corner}, {y_label_width, x_label_height});
  if (area.width() < line || area.height() < line) return;
  area_ = area.toRect();
  const Range across = centred(area.center().x(), ink_.width_of(x_label_), {0, size.width()});
  const Range down = centred(area.center().y(), ink_.width_of(y_label_), {0, size.height()});
  x_label_box_ = {across.low, size.height() - x_label_height - 1, across.high - across.low, x_label_height};
  y_label_box_ = {1, down.low, y_label_width, down.high - down.low};
  if (plot.portrait) {
    Scale::equalise(x_, y_, static_cast<double>(area_.width()) / area_.height());
    choose_y_ticks(area_.height());
    choose_x_ticks(plot.x, area_.width());
  }
  traces_ = traces_of(plot, x_, y_, area_.size(), ink_);
  if (plot.heat_map) cells_.emplace(*plot.heat_map, x_, y_, area_, ink_);
}

QRectF PlotLayout::fit_area(const Plot& plot, QRectF area, QSizeF labels) {
  const Scale x = x_;
  const Scale y = y_;
  // The labels of each axis shorten the other, so the first round is an estimate.
  for (int round = 0; round < 2; ++round) {
    if (bar_) {
      bar_->fit(area.height());
      area.setRight(size_.width() - bar_->width() - 1);
    }
    if (plot.portrait && area.isValid()) Scale::equalise(x_, y_, area.width() / area.height());
    choose_y_ticks(area.height());
    area.setLeft(labels.width() + 3 * kGap + widest(y_ticks_) + kTickRoom);
    area.setBottom(size_.height() - labels.height() - choose_x_ticks(plot.x, area.width()) - kTickRoom -
                   kGap);
    for (const Graduation& tick : x_ticks_) {
      const double width = ink_.width_of(tick.label);
      area.setLeft(std::max(area.left(), width * (slanted_ ? kSlant : 0.5) + kGap - tick.at * area.width()));
      if (slanted_) continue;
      area.setRight(std::min(area.right(), size_.width() - width / 2 - kGap + (1 - tick.at) * area.width()));
    }
    x_ = x;
    y_ = y;
  }
  return area;
}

QPointF PlotLayout::value_at(QPointF pixel) const {
  const QRectF area = area_;
  return {x_.value_at(std::clamp((pixel.x() - area.left()) / area.width(), 0.0, 1.0)),
          y_.value_at(std::clamp((area.bottom() - pixel.y()) / area.height(), 0.0, 1.0))};
}

std::pair<Range, Range> PlotLayout::span_of(const QRectF& box) const {
  const QRectF area = area_;
  const auto across = [&](double pixel) { return x_.value_at((pixel - area.left()) / area.width()); };
  const auto up = [&](double pixel) { return y_.value_at((area.bottom() - pixel) / area.height()); };
  return {{across(box.left()), across(box.right())}, {up(box.bottom()), up(box.top())}};
}

QString PlotLayout::reading_at(const Plot& plot, QPointF pixel) const {
  QPointF value = value_at(pixel);
  QString name;
  double nearest = 2 * kReach;
  for (const Series& series : plot.series) {
    for (size_t i = 0; series.mark != Mark::Arrows && i < std::min(series.x.size(), series.y.size()); ++i) {
      const QPointF offset = pixel - pixel_of({x_.place(series.x[i]), y_.place(series.y[i])}, area_);
      const double distance = std::abs(offset.x()) + (series.mark == Mark::Bars ? 0 : std::abs(offset.y()));
      if (distance < nearest)
        std::tie(nearest, value, name) =
            std::tuple(distance, QPointF(series.x[i], series.y[i]), to_qt(series.name));
    }
  }
  const auto [x_span, y_span] = span_of(area_);
  const auto line = [](const Axis& axis, double at, Range span) {
    const auto tick = std::ranges::find(axis.ticks, at, &Tick::at);
    const double digits = 4 + std::clamp(std::log10(std::abs(at) / (span.high - span.low)) + 1, 0.0, 11.0);
    return to_qt(axis.label) + ": " +
           (tick != axis.ticks.end() ? to_qt(tick->label)
                                     : QString::number(at, 'g', static_cast<int>(digits)));
  };
  QStringList lines{name, line(plot.x, value.x(), x_span), line(plot.y, value.y(), y_span)};
  if (const auto cell = cells_ && plot.heat_map ? cells_->cell_at(pixel) : std::nullopt;
      cell && *cell < plot.heat_map->values.size())
    lines << line(plot.heat_map->scale, plot.heat_map->values[*cell], {0, INFINITY});
  lines.removeAll(QString());
  return lines.join('\n');
}

const Handle* PlotLayout::handle_at(const Plot& plot, QPointF pixel) const {
  const Handle* found = nullptr;
  double nearest = kReach;
  for (const Handle& handle : plot.handles) {
    const QPointF offset = pixel - pixel_of({x_.place(handle.x.value_or(0)), y_.place(handle.y)}, area_);
    const double distance = std::hypot(handle.x ? offset.x() : 0, offset.y());
    if (distance > nearest) continue;
    nearest = distance;
    found = &handle;
  }
  return found;
}

std::string PlotLayout::link_at(const Plot& plot, QPointF pixel) const {
  if (!QRectF(area_).contains(pixel)) return {};
  std::string link;
  if (cells_ && plot.heat_map) {
    const auto cell = cells_->cell_at(pixel);
    if (cell && *cell < plot.heat_map->links.size()) link = plot.heat_map->links[*cell];
  }
  double nearest = kReach;
  for (const Series& series : plot.series) {
    const double half_bar = series.mark == Mark::Bars ? x_.bar_width(plot) * area_.width() / 2 : 0;
    const double foot = pixel_of({0, std::fmax(y_.place(0), 0)}, area_).y();
    for (size_t i = 0; i < std::min({series.x.size(), series.y.size(), series.links.size()}); ++i) {
      const QPointF point = pixel_of({x_.place(series.x[i]), y_.place(series.y[i])}, area_);
      const QPointF offset = pixel - point;
      const bool on_bar = std::abs(offset.x()) < half_bar && offset.y() * (pixel.y() - foot) <= 0;
      const double distance = on_bar ? kReach : std::hypot(offset.x(), offset.y());
      if (distance <= nearest && !series.links[i].empty()) {
        nearest = distance;
        link = series.links[i];
      }
    }
  }
  return link;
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
    // A long name must leave room for the plot.
    const double longest = std::max(4 * line, 0.4 * std::min(size_.height(), size_.width()) / kSlant);
    for (Graduation& tick : x_ticks_)
      tick.label = QFontMetricsF(ink_.font).elidedText(tick.label, Qt::ElideMiddle, longest);
    drop_crowded_labels(x_ticks_, [&](const QString&) { return line / std::max(length, 1.0); });
    return (widest(x_ticks_) + line / 2) * kSlant + kGap;
  }
  drop_crowded_labels(x_ticks_, width_with(2 * kGap));
  return line;
}

double PlotLayout::arrange_legend(const Plot& plot) {
  const bool plain = plot.series.size() == 1 && plot.series[0].low.empty() && !plot.heat_map;
  if (plain) return 0;
  const double line = ink_.line_height();
  const double room = size_.width() - line;
  std::vector<double> row_widths;
  const auto add = [&](const QString& name, const std::vector<Trace>& swatch) {
    if (name.isEmpty() || std::ranges::count(legend_, name, &LegendEntry::name) > 0) return;
    const double width = std::min(kSwatchRoom + ink_.width_of(name), room);
    const bool new_row = row_widths.empty() || row_widths.back() + 0.8 * line + width > room;
    const double left = new_row ? 0 : row_widths.back() + 0.8 * line;
    if (new_row) row_widths.emplace_back();
    row_widths.back() = left + width;
    legend_.push_back({name, swatch, {left, (row_widths.size() - 1) * line, width, line}});
  };
  for (const Series& series : plot.series) add(to_qt(series.name), swatch_of(series, kSwatch, ink_));
  if (const auto& cells = plot.heat_map;
      cells && cells->captions.empty() &&
      !std::ranges::all_of(cells->values, [](double value) { return std::isfinite(value); })) {
    std::vector<Trace> patch = swatch_of({.mark = Mark::Bars}, kSwatch, ink_);
    patch.front().pen.setColor(not_finite_colour(cells->map));
    add(to_qt(TR("diverged or undefined")), patch);
  }
  if (legend_.empty()) return 0;
  // Flush with the right end of the axes.
  const double indent = size_.width() - line / 2 - std::ranges::max(row_widths);
  for (LegendEntry& entry : legend_) entry.box.translate(indent, kGap);
  return row_widths.size() * line;
}

void PlotLayout::paint_legend(QPainter& painter) const {
  for (const auto& [name, swatch, box] : legend_) {
    paint_traces(painter, swatch, {QPointF(box.left(), box.center().y() - kSwatch.height() / 2), kSwatch},
                 ink_);
    ink_.write(painter, box.adjusted(kSwatchRoom, 0, 0, 0), name, Qt::AlignLeft);
  }
}

void PlotLayout::paint_cells(QPainter& painter) const {
  if (cells_) cells_->paint(painter);
}

void PlotLayout::paint_words(QPainter& painter) const {
  if (area_.isEmpty()) return;
  const QRectF area = area_;
  const double line = ink_.line_height();
  paint_legend(painter);
  if (bar_) bar_->paint(painter, area);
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

void PlotLayout::paint_markers(QPainter& painter, const Plot& plot) const {
  const QRectF area = area_;
  Ink faint = ink_;
  faint.text = ink_.shade(0.7);
  QPen pen(faint.text, 1, Qt::SolidLine, Qt::FlatCap);
  pen.setDashPattern({3, 2});
  const double line = ink_.line_height();
  double written_to = -INFINITY;
  for (size_t i = 0; i < plot.markers.size(); ++i) {
    const double at = x_.place(plot.markers[i]);
    const double x = area.left() + at * area.width();
    if (std::isnan(at) || at < 0 || at > 1) continue;
    painter.setPen(pen);
    painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    if (i >= plot.marker_labels.size() || std::abs(x - written_to) < line) continue;
    // "Nonlinearity α = 2" comes down to "α = 2" on a low plot.
    QString label = to_qt(plot.marker_labels[i]);
    while (ink_.width_of(label) > 0.6 * area.height() && label.count(' ') > 2) label = label.section(' ', 1);

    const QSizeF size(line, std::min(area.height(), ink_.width_of(label) + 1));
    const QRectF box = emptiest_beside(x, size, area, traces_);
    QColor paper = ink_.paper;
    paper.setAlphaF(0.7F);
    painter.fillRect(box, paper);
    faint.write_upwards(painter, box, label);

    written_to = x;
  }
}

}  // namespace reclab
