#pragma once

#include <vector>

#include "widgets/drawing/traces.h"

namespace reclab {

constexpr int kTickLength = 4;

/// A plot fitted to a size. A chart library draws its grid, axes and traces inside area(). The words around
/// that are painted here, because Qt Charts would read them as HTML and cut them short.
class PlotLayout {
 public:
  PlotLayout(const Plot& plot, QSizeF size, Ink ink);

  /// Empty when the words leave no room.
  [[nodiscard]] const QRect& area() const { return area_; }
  [[nodiscard]] const std::vector<Graduation>& x_ticks() const { return x_ticks_; }
  [[nodiscard]] const std::vector<Graduation>& y_ticks() const { return y_ticks_; }
  [[nodiscard]] const std::vector<Trace>& traces() const { return traces_; }

  /// The legend, the axis labels and the tick labels.
  void paint_words(QPainter& painter) const;
  void paint_markers(QPainter& painter, const std::vector<double>& markers) const;

 private:
  struct LegendEntry {
    QString name;
    Mark mark;
    QPen pen;
    QRectF box;
  };
  /// Returns the legend's height.
  double arrange_legend(const Plot& plot);
  /// Returns the height of the tick labels.
  double choose_x_ticks(const Axis& axis, double length);
  void choose_y_ticks(double length);
  [[nodiscard]] double widest(const std::vector<Graduation>& ticks) const;
  void paint_legend(QPainter& painter) const;

  QSizeF size_;
  Ink ink_;
  Scale x_;
  Scale y_;
  QString x_label_;
  QString y_label_;
  QRectF x_label_box_;
  QRectF y_label_box_;
  QRect area_;
  std::vector<Graduation> x_ticks_;
  std::vector<Graduation> y_ticks_;
  bool slanted_ = false;  ///< The x ticks have names that are too long to stand side by side.
  std::vector<LegendEntry> legend_;
  std::vector<Trace> traces_;
};

}  // namespace reclab
