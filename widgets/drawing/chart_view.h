#pragma once

#include <QPixmap>
#include <QWidget>
#include <optional>
#include <vector>

#include "widgets/drawing/plot_layout.h"

class QCategoryAxis;
class QChart;
class QGraphicsScene;

namespace reclab {

/// A live plot, and the only user of Qt Charts. It keeps a picture of the chart and draws markers over that.
class ChartView : public QWidget {
 public:
  explicit ChartView(QWidget* parent);
  void show_plot(const Plot& plot);

 protected:
  void changeEvent(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void draw_picture();
  void show_traces(const std::vector<Trace>& traces);
  void fit_chart_around(const QRectF& area);

  Plot plot_;
  std::optional<PlotLayout> layout_;  ///< Empty while the picture is out of date.
  QPixmap picture_;
  QGraphicsScene* scene_;
  QChart* chart_;
  QCategoryAxis* x_axis_;
  QCategoryAxis* y_axis_;
  std::vector<Trace::Kind> kinds_;  ///< Of the chart's series.
};

}  // namespace reclab
