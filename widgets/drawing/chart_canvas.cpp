#include "widgets/drawing/chart_canvas.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <algorithm>

namespace reclab {
namespace {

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
  // A bar series stands only on whole numbers, so bars, like a band, are the area under their outline.
  auto* area = new QAreaSeries;
  area->setUpperSeries(new QLineSeries(area));
  area->setLowerSeries(new QLineSeries(area));
  return area;
}

void show_trace(QAbstractSeries* series, const Trace& trace) {
  if (auto* area = qobject_cast<QAreaSeries*>(series)) {
    area->setPen(Qt::NoPen);
    area->setBrush(trace.pen.color());
    area->upperSeries()->replace(trace.points);
    area->lowerSeries()->replace(QList<QPointF>{trace.points.first(), trace.points.last()});
  } else if (auto* dots = qobject_cast<QScatterSeries*>(series)) {
    dots->setPen(Qt::NoPen);
    dots->setBrush(trace.pen.color());
    dots->setMarkerSize(trace.pen.widthF());
    dots->replace(trace.points);
  } else if (auto* line = qobject_cast<QLineSeries*>(series)) {
    line->setPen(trace.pen);
    line->replace(trace.points);
  }
}

}  // namespace

ChartCanvas::ChartCanvas()
    : chart_(new QChart),
      x_axis_(add_axis(*chart_, Qt::AlignBottom)),
      y_axis_(add_axis(*chart_, Qt::AlignLeft)) {
  scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
  scene_.addItem(chart_);
  chart_->legend()->hide();
  chart_->setBackgroundVisible(false);
  chart_->setMargins({});
  chart_->layout()->setContentsMargins(0, 0, 0, 0);
  chart_->resize(200, 200);
}

bool ChartCanvas::suits(const std::vector<Trace>& traces) {
  constexpr qsizetype kMostPoints = 1200;
  constexpr qsizetype kPointsLikeATrace = 20;
  qsizetype points = 0;
  for (const Trace& trace : traces) points += trace.points.size() + kPointsLikeATrace;
  return points <= kMostPoints && std::ranges::count(traces, Trace::Kind::Strokes, &Trace::kind) == 0;
}

void ChartCanvas::paint(QPaintDevice& device, const PlotLayout& layout) {
  show_ticks(*x_axis_, layout.x_ticks(), layout.ink());
  show_ticks(*y_axis_, layout.y_ticks(), layout.ink());
  show_traces(layout.traces());
  fit_chart_around(layout.area());
  QPainter painter(&device);
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF whole({}, layout.size());
  scene_.render(&painter, whole, whole);
}

void ChartCanvas::show_traces(const std::vector<Trace>& traces) {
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
void ChartCanvas::fit_chart_around(const QRectF& area) {
  chart_->layout()->activate();
  const QRectF outer = chart_->rect();
  const QRectF inner = chart_->plotArea();
  chart_->setGeometry(area + QMarginsF(inner.left(), inner.top(), outer.right() - inner.right(),
                                       outer.bottom() - inner.bottom()));
  chart_->layout()->activate();
}

}  // namespace reclab
