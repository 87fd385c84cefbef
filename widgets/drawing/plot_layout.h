#pragma once

#include <optional>
#include <vector>

#include "widgets/drawing/cells.h"
#include "widgets/drawing/colour_bar.h"
#include "widgets/drawing/traces.h"

namespace reclab {

constexpr int kTickLength = 4;

/// A plot fitted to a size. A chart library draws its grid, axes and traces inside area(). The words around
/// that are painted here, because Qt Charts would read them as HTML and cut them short.
class PlotLayout {
 public:
  PlotLayout(const Plot& plot, QSizeF size, Ink ink);

  [[nodiscard]] QSizeF size() const { return size_; }
  [[nodiscard]] const Ink& ink() const { return ink_; }
  /// Empty when the words leave no room.
  [[nodiscard]] const QRect& area() const { return area_; }
  [[nodiscard]] const std::vector<Graduation>& x_ticks() const { return x_ticks_; }
  [[nodiscard]] const std::vector<Graduation>& y_ticks() const { return y_ticks_; }
  [[nodiscard]] const std::vector<Trace>& traces() const { return traces_; }

  [[nodiscard]] bool has_cells() const { return cells_.has_value(); }

  /// Of the nearest place between the axes.
  [[nodiscard]] QPointF value_at(QPointF pixel) const;
  /// The values that the axes would span if the area were at `box`.
  [[nodiscard]] std::pair<Range, Range> span_of(const QRectF& box) const;
  /// The nearest point or the cell under a pixel, or else the place itself, in words.
  [[nodiscard]] QString reading_at(const Plot& plot, QPointF pixel) const;
  /// The nearest handle within reach, or null.
  [[nodiscard]] const Handle* handle_at(const Plot& plot, QPointF pixel) const;
  /// The link of the nearest point within reach, or else of the bar or the cell under `pixel`, or empty.
  [[nodiscard]] std::string link_at(const Plot& plot, QPointF pixel) const;

  /// The heat map, which lies under everything else.
  void paint_cells(QPainter& painter) const;
  /// The legend, the colour bar, the axis labels and the tick labels.
  void paint_words(QPainter& painter) const;
  void paint_markers(QPainter& painter, const Plot& plot) const;

 private:
  struct LegendEntry {
    QString name;
    std::vector<Trace> swatch;
    QRectF box;
  };
  /// Returns the legend's height.
  double arrange_legend(const Plot& plot);
  /// The room that the words leave.
  QRectF fit_area(const Plot& plot, QRectF area, QSizeF labels);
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
  std::optional<ColourBar> bar_;
  std::optional<Cells> cells_;
};

}  // namespace reclab
