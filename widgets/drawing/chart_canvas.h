#pragma once

#include <QGraphicsScene>
#include <vector>

#include "widgets/drawing/plot_layout.h"

class QCategoryAxis;
class QChart;

namespace reclab {

/// Draws the grid, axes and traces of live curves and bars. The only user of Qt Charts.
class ChartCanvas {
 public:
  ChartCanvas();

  /// Qt Charts has no series of loose strokes, and slows down with each trace and each point.
  static bool suits(const std::vector<Trace>& traces);
  void paint(QPaintDevice& device, const PlotLayout& layout);

 private:
  void show_traces(const std::vector<Trace>& traces);
  void fit_chart_around(const QRectF& area);

  QGraphicsScene scene_;
  QChart* chart_;
  QCategoryAxis* x_axis_;
  QCategoryAxis* y_axis_;
  std::vector<Trace::Kind> kinds_;  ///< Of the chart's series.
};

}  // namespace reclab
