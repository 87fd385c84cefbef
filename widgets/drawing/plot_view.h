#pragma once

#include <QPixmap>
#include <QWidget>
#include <memory>
#include <optional>

#include "widgets/drawing/chart_canvas.h"
#include "widgets/drawing/custom_plot.h"

namespace reclab {

/// A live plot. It keeps a picture of the plot and draws markers over that.
class PlotView : public QWidget {
 public:
  explicit PlotView(QWidget* parent);
  void show_plot(const Plot& plot);

  const PlotLayout& plot_layout();

 protected:
  void changeEvent(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void draw_picture();

  Plot plot_;
  std::optional<PlotLayout> layout_;  ///< Empty while it is out of date.
  QPixmap picture_;                   ///< Null while it is out of date.
  std::unique_ptr<ChartCanvas> chart_;
  std::unique_ptr<CustomCanvas> custom_;
};

}  // namespace reclab
