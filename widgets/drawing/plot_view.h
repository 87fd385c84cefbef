#pragma once

#include <QPixmap>
#include <QWidget>
#include <memory>
#include <optional>

#include "core/figure/framing.h"
#include "widgets/drawing/chart_canvas.h"
#include "widgets/drawing/custom_plot.h"

namespace reclab {

/// A live plot. It keeps a picture of the plot and draws markers over that.
class PlotView : public QWidget {
 public:
  explicit PlotView(QWidget* parent);
  void show_plot(const Plot& plot);

  const PlotLayout& plot_layout();
  /// With its framing applied.
  [[nodiscard]] const Plot& plot() const { return plot_; }

  [[nodiscard]] const Framing& framing() const { return framing_; }
  void set_framing(const Framing& framing);
  /// About a pixel. Below 1 it zooms in.
  void zoom(QPointF about, double factor, Qt::Orientations along);
  void pan(QPointF pixels);

 protected:
  void changeEvent(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void draw_picture();

  void show_box(const QRectF& box, Qt::Orientations along);

  Plot plot_;
  Axis own_x_;  ///< As the view chose them.
  Axis own_y_;
  Framing framing_;
  std::optional<PlotLayout> layout_;  ///< Empty while it is out of date.
  QPixmap picture_;                   ///< Null while it is out of date.
  std::unique_ptr<ChartCanvas> chart_;
  std::unique_ptr<CustomCanvas> custom_;
};

}  // namespace reclab
