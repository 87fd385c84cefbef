#include "widgets/drawing/custom_plot.h"

#include <qcustomplot.h>

#include "widgets/drawing/images_layout.h"

namespace reclab {
namespace {

/// All of a panel's tiles in one element: an axis rect and a colour map for each are too slow to scrub.
class ImagesElement : public QCPLayoutElement {
 public:
  ImagesElement(QCustomPlot* plot, const Images& images) : QCPLayoutElement(plot), images_(images) {}

 protected:
  void draw(QCPPainter* painter) override {
    ImagesLayout(images_, rect().size(), Ink::of_widget(*parentPlot())).paint(*painter);
  }

 private:
  const Images& images_;
};

void show_ticks(QCPAxis& axis, const std::vector<Graduation>& ticks, const Ink& ink) {
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  for (const Graduation& tick : ticks) ticker->addTick(tick.at, {});
  const QPen pen(ink.axis(), 0.8);
  axis.setTicker(ticker);
  axis.setRange(0, 1);
  axis.setTickLabels(false);
  axis.setSubTicks(false);
  axis.setTickLength(0, kTickLength);
  axis.setBasePen(pen);
  axis.setTickPen(pen);
  axis.grid()->setPen(QPen(ink.grid(), 0.6));
  axis.grid()->setZeroLinePen(Qt::NoPen);
}

void add_bars(QCustomPlot& plot, const Trace& trace) {
  for (qsizetype corner = 0; corner < trace.points.size(); corner += 4) {
    auto* bar = new QCPItemRect(&plot);
    bar->topLeft->setCoords(trace.points[corner + 1]);
    bar->bottomRight->setCoords(trace.points[corner + 3]);
    bar->setPen(Qt::NoPen);
    bar->setBrush(trace.pen.color());
  }
}

void add_curve(QCustomPlot& plot, const Trace& trace) {
  auto* curve = new QCPCurve(plot.xAxis, plot.yAxis);
  for (const QPointF point : trace.points) curve->addData(point.x(), point.y());
  curve->setPen(trace.pen);
  if (trace.kind == Trace::Kind::Dots) {
    curve->setLineStyle(QCPCurve::lsNone);
    curve->setScatterStyle({QCPScatterStyle::ssCircle, QPen(Qt::NoPen), QBrush(trace.pen.color()), kDotSize});
  }
}

}  // namespace

ImagesView::ImagesView(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot(this)) {
  setAttribute(Qt::WA_OpaquePaintEvent);
  // It paints straight onto this widget: its own buffers cost a copy, and blur on a screen of another
  // density.
  plot_->hide();
  plot_->plotLayout()->clear();
  plot_->plotLayout()->addElement(0, 0, new ImagesElement(plot_, images_));
}

void ImagesView::show_images(const Images& images) {
  if (images == images_) return;
  images_ = images;
  update();
}

void ImagesView::paintEvent(QPaintEvent* /*event*/) {
  QCPPainter painter(this);
  plot_->setBackground(Ink::of_widget(*this).paper);
  plot_->toPainter(&painter, width(), height());
}

QPicture record_plot(const PlotLayout& layout, const Ink& ink) {
  QPicture picture;
  if (layout.area().isEmpty()) return picture;
  QCustomPlot plot;
  plot.setBackground(QBrush(Qt::NoBrush));
  plot.setAntialiasedElements(QCP::aeAll);
  // QCustomPlot's axes run along the last row of pixels, one above the area's lower edge.
  const QRect area = layout.area().translated(0, 1);
  plot.axisRect()->setAutoMargins(QCP::msNone);
  plot.axisRect()->setMargins({area.left(), area.top(), kTickLength, 2 * kTickLength});
  show_ticks(*plot.xAxis, layout.x_ticks(), ink);
  show_ticks(*plot.yAxis, layout.y_ticks(), ink);
  for (const Trace& trace : layout.traces())
    (trace.kind == Trace::Kind::Bars ? add_bars : add_curve)(plot, trace);
  QCPPainter painter(&picture);
  painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
  plot.toPainter(&painter, area.x() + area.width() + kTickLength, area.y() + area.height() + 2 * kTickLength);
  painter.end();
  return picture;
}

}  // namespace reclab
