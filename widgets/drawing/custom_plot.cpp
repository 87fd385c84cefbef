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

/// All of a plot's traces in one layerable: an item for each arrow or bar is too slow to animate.
class TracesLayerable : public QCPLayerable {
 public:
  TracesLayerable(QCustomPlot* plot, const PlotLayout& layout) : QCPLayerable(plot), layout_(layout) {}

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
  void draw(QCPPainter* painter) override {
    paint_traces(*painter, layout_.traces(), layout_.area(), layout_.ink());
  }

 private:
  const PlotLayout& layout_;
};

void show_ticks(QCPAxis& axis, const std::vector<Graduation>& ticks, const PlotLayout& layout) {
  const Ink& ink = layout.ink();
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  for (const Graduation& tick : ticks) ticker->addTick(tick.at, {});
  const QPen pen(ink.axis(), ink.on_page ? 0.8 : 1);
  axis.setTicker(ticker);
  axis.setRange(0, 1);
  axis.setTickLabels(false);
  axis.setSubTicks(false);
  axis.setTickLength(0, kTickLength);
  axis.setBasePen(pen);
  axis.setTickPen(pen);
  axis.grid()->setVisible(!layout.has_cells());
  axis.grid()->setPen(QPen(ink.grid(), ink.on_page ? 0.6 : 1));
  axis.grid()->setZeroLinePen(Qt::NoPen);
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

CustomCanvas::CustomCanvas() : plot_(std::make_unique<QCustomPlot>()) {
  plot_->setBackground(QBrush(Qt::NoBrush));
  plot_->setAntialiasedElements(QCP::aeAll);
  plot_->axisRect()->setAutoMargins(QCP::msNone);
}

CustomCanvas::~CustomCanvas() = default;

void CustomCanvas::paint(QPaintDevice& device, const PlotLayout& layout) {
  if (layout.area().isEmpty()) return;
  // QCustomPlot's axes run along the last row of pixels, one above the area's lower edge.
  const QRect area = layout.area().translated(0, 1);
  plot_->axisRect()->setMargins({area.left(), area.top(), kTickLength, 2 * kTickLength});
  show_ticks(*plot_->xAxis, layout.x_ticks(), layout);
  show_ticks(*plot_->yAxis, layout.y_ticks(), layout);
  TracesLayerable traces(plot_.get(), layout);
  QCPPainter painter(&device);
  painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
  plot_->toPainter(&painter, area.x() + area.width() + kTickLength,
                   area.y() + area.height() + 2 * kTickLength);
}

}  // namespace reclab
