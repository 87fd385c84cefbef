#include "widgets/drawing/chart_view.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QEvent>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <algorithm>
#include <cmath>

namespace reclab {
namespace {

// Unlike ==, this takes a gap to equal a gap.
bool same_but_for_markers(const Plot& a, const Plot& b) {
  const auto same_value = [](double u, double v) { return u == v || (std::isnan(u) && std::isnan(v)); };
  return a.x == b.x && a.y == b.y &&
         std::ranges::equal(a.series, b.series, [&](const Series& s, const Series& t) {
           return s.name == t.name && s.mark == t.mark && s.colour == t.colour &&
                  std::ranges::equal(s.x, t.x, same_value) && std::ranges::equal(s.y, t.y, same_value);
         });
}

QCategoryAxis* add_axis(QChart& chart, Qt::Alignment side) {
  auto* axis = new QCategoryAxis;
  axis->setStartValue(-1);
  axis->setRange(0, 1);
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  axis->setLabelsVisible(false);
  chart.addAxis(axis, side);
  return axis;
}

// A category axis is the one kind that takes ticks at any places: each ends a category.
void show_ticks(QCategoryAxis& axis, const std::vector<Graduation>& ticks, const Ink& ink) {
  axis.setLinePen(QPen(ink.axis(), 1));
  axis.setGridLinePen(QPen(ink.grid(), 1));
  const QStringList names = axis.categoriesLabels();
  const auto end_of = [&](const QString& name) { return axis.endValue(name); };
  if (std::ranges::equal(names, ticks, {}, end_of, &Graduation::at)) return;
  for (const QString& name : names) axis.remove(name);
  axis.setStartValue(-1);
  for (const Graduation& tick : ticks) axis.append(QString::number(axis.count()), tick.at);
}

QAbstractSeries* new_series(Trace::Kind kind) {
  if (kind == Trace::Kind::Line) return new QLineSeries;
  if (kind == Trace::Kind::Dots) return new QScatterSeries;
  // A bar series stands only on whole numbers, so bars are the area under their outline.
  auto* area = new QAreaSeries;
  area->setUpperSeries(new QLineSeries(area));
  area->setLowerSeries(new QLineSeries(area));
  return area;
}

void show_trace(QAbstractSeries* series, const Trace& trace) {
  if (auto* bars = qobject_cast<QAreaSeries*>(series)) {
    bars->setPen(Qt::NoPen);
    bars->setBrush(trace.pen.color());
    bars->upperSeries()->replace(trace.points);
    bars->lowerSeries()->replace(QList<QPointF>{trace.points.first(), trace.points.last()});
  } else if (auto* dots = qobject_cast<QScatterSeries*>(series)) {
    dots->setPen(Qt::NoPen);
    dots->setBrush(trace.pen.color());
    dots->setMarkerSize(kDotSize);
    dots->replace(trace.points);
  } else if (auto* line = qobject_cast<QLineSeries*>(series)) {
    line->setPen(trace.pen);
    line->replace(trace.points);
  }
}

}  // namespace

ChartView::ChartView(QWidget* parent)
    : QWidget(parent),
      scene_(new QGraphicsScene(this)),
      chart_(new QChart),
      x_axis_(add_axis(*chart_, Qt::AlignBottom)),
      y_axis_(add_axis(*chart_, Qt::AlignLeft)) {
  setAttribute(Qt::WA_OpaquePaintEvent);
  scene_->setItemIndexMethod(QGraphicsScene::NoIndex);
  scene_->addItem(chart_);
  chart_->legend()->hide();
  chart_->setBackgroundVisible(false);
  chart_->setMargins({});
  chart_->layout()->setContentsMargins(0, 0, 0, 0);
  chart_->resize(200, 200);
}

void ChartView::show_plot(const Plot& plot) {
  if (!same_but_for_markers(plot, plot_)) {
    plot_ = plot;
    layout_.reset();
    update();
  } else if (plot.markers != plot_.markers) {
    plot_.markers = plot.markers;
    update();
  }
}

void ChartView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) layout_.reset();
  QWidget::changeEvent(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  if (!layout_ || picture_.size() != size() * devicePixelRatioF()) draw_picture();
  QPainter painter(this);
  painter.drawPixmap(0, 0, picture_);
  layout_->paint_markers(painter, plot_.markers);
}

void ChartView::draw_picture() {
  const Ink ink = Ink::of_widget(*this);
  layout_.emplace(plot_, size(), ink);
  picture_ = QPixmap(size() * devicePixelRatioF());
  picture_.setDevicePixelRatio(devicePixelRatioF());
  picture_.fill(ink.paper);
  if (layout_->area().isEmpty()) return;
  show_ticks(*x_axis_, layout_->x_ticks(), ink);
  show_ticks(*y_axis_, layout_->y_ticks(), ink);
  show_traces(layout_->traces());
  fit_chart_around(layout_->area());
  QPainter painter(&picture_);
  painter.setRenderHint(QPainter::Antialiasing);
  scene_->render(&painter, rect(), rect());
  layout_->paint_words(painter);
}

void ChartView::show_traces(const std::vector<Trace>& traces) {
  if (!std::ranges::equal(kinds_, traces, {}, {}, &Trace::kind)) {
    chart_->removeAllSeries();
    kinds_.clear();
    for (const Trace& trace : traces) {
      QAbstractSeries* series = new_series(kinds_.emplace_back(trace.kind));
      chart_->addSeries(series);
      series->attachAxis(x_axis_);
      series->attachAxis(y_axis_);
    }
  }
  const QList<QAbstractSeries*> series = chart_->series();
  for (qsizetype i = 0; i < series.size(); ++i) show_trace(series[i], traces[i]);
}

// The chart keeps a border for its axes, and tells how wide only after a layout.
void ChartView::fit_chart_around(const QRectF& area) {
  chart_->layout()->activate();
  const QRectF outer = chart_->rect();
  const QRectF inner = chart_->plotArea();
  chart_->setGeometry(area + QMarginsF(inner.left(), inner.top(), outer.right() - inner.right(),
                                       outer.bottom() - inner.bottom()));
  chart_->layout()->activate();
}

}  // namespace reclab
