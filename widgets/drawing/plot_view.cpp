#include "widgets/drawing/plot_view.h"

#include <QEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace reclab {
namespace {

// Unlike ==, these take a gap to equal a gap.
bool same(const std::vector<double>& a, const std::vector<double>& b) {
  return std::ranges::equal(a, b,
                            [](double u, double v) { return u == v || (std::isnan(u) && std::isnan(v)); });
}

bool same_series(const Series& a, const Series& b) {
  return a.name == b.name && a.mark == b.mark && a.colour == b.colour && same(a.x, b.x) && same(a.y, b.y) &&
         same(a.low, b.low) && same(a.high, b.high) && a.links == b.links;
}

bool same_cells(const HeatMap& a, const HeatMap& b) {
  return a.x_edges == b.x_edges && a.y_edges == b.y_edges && same(a.values, b.values) && a.map == b.map &&
         a.scale == b.scale && a.captions == b.captions && a.links == b.links;
}

bool same_content(const Plot& a, const Plot& b) {
  return a.portrait == b.portrait && std::ranges::equal(a.series, b.series, same_series) &&
         (a.heat_map && b.heat_map ? same_cells(*a.heat_map, *b.heat_map) : !a.heat_map && !b.heat_map);
}

template <class Canvas>
Canvas& made(std::unique_ptr<Canvas>& canvas) {
  if (!canvas) canvas = std::make_unique<Canvas>();
  return *canvas;
}

}  // namespace

PlotView::PlotView(QWidget* parent) : QWidget(parent) { setAttribute(Qt::WA_OpaquePaintEvent); }

void PlotView::show_plot(const Plot& plot) {
  if (plot.x != own_x_ || plot.y != own_y_ || !same_content(plot, plot_)) {
    if (plot.x.label != own_x_.label || plot.y.label != own_y_.label) framing_ = {};
    plot_ = plot;
    own_x_ = plot.x;
    own_y_ = plot.y;
    set_framing(framing_);
  } else if (plot.markers != plot_.markers || plot.marker_labels != plot_.marker_labels) {
    plot_.markers = plot.markers;
    plot_.marker_labels = plot.marker_labels;
    update();
  }
}

void PlotView::set_framing(const Framing& framing) {
  framing_ = framing;
  plot_.x = framing.x.applied_to(own_x_);
  plot_.y = framing.y.applied_to(own_y_);
  layout_.reset();
  update();
}

void PlotView::zoom(QPointF about, double factor, Qt::Orientations along) {
  const QRectF area = plot_layout().area();
  show_box({about + factor * (area.topLeft() - about), factor * area.size()}, along);
}

void PlotView::pan(QPointF pixels) {
  show_box(QRectF(plot_layout().area()).translated(-pixels), Qt::Horizontal | Qt::Vertical);
}

void PlotView::show_box(const QRectF& box, Qt::Orientations along) {
  const auto [x, y] = plot_layout().span_of(box);
  // Beyond these, doubles could no longer tell the ticks apart.
  const auto is_sound = [](Range span) {
    return span.high - span.low > 1e-8 * std::abs(span.high) && span.high - span.low > 1e-100 &&
           span.high - span.low < 1e100;
  };
  if (!is_sound(x) || !is_sound(y)) return;
  Framing framing = framing_;
  if (along.testFlag(Qt::Horizontal)) framing.x.limits = x;
  if (along.testFlag(Qt::Vertical)) framing.y.limits = y;
  set_framing(framing);
}

const PlotLayout& PlotView::plot_layout() {
  if (layout_) return *layout_;
  picture_ = {};
  return layout_.emplace(plot_, size(), Ink::of_widget(*this));
}

void PlotView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) layout_.reset();
  QWidget::changeEvent(event);
}

void PlotView::resizeEvent(QResizeEvent* /*event*/) { layout_.reset(); }

void PlotView::paintEvent(QPaintEvent* /*event*/) {
  if (!picture_.isNull() && picture_.devicePixelRatio() != devicePixelRatioF()) layout_.reset();
  const PlotLayout& layout = plot_layout();
  if (picture_.isNull()) draw_picture();
  QPainter painter(this);
  painter.drawPixmap(0, 0, picture_);
  layout.paint_markers(painter, plot_);
}

void PlotView::draw_picture() {
  const PlotLayout& layout = plot_layout();
  picture_ = QPixmap(size() * devicePixelRatioF());
  picture_.setDevicePixelRatio(devicePixelRatioF());
  picture_.fill(layout.ink().paper);
  if (layout.area().isEmpty()) return;
  QPainter painter(&picture_);
  layout.paint_cells(painter);
  painter.end();
  if (!plot_.portrait && !plot_.heat_map && ChartCanvas::suits(layout.traces())) {
    made(chart_).paint(picture_, layout);
  } else {
    made(custom_).paint(picture_, layout);
  }
  painter.begin(&picture_);
  painter.setRenderHint(QPainter::Antialiasing);
  layout.paint_words(painter);
}

}  // namespace reclab
