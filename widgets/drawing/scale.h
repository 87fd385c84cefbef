#pragma once

#include <QString>
#include <functional>
#include <span>
#include <vector>

#include "core/figure/figure.h"

namespace reclab {

/// A labelled place on an axis, which runs from 0 to 1.
struct Graduation {
  double at = 0;
  QString label;
};

/// The share of an axis that a label needs to itself.
using LabelRoom = std::function<double(const QString&)>;

/// Whether any two neighbours' labels would touch.
bool crowded(const std::vector<Graduation>& graduations, const LabelRoom& room);

/// Takes away each label that would touch the one before it.
void drop_crowded_labels(std::vector<Graduation>& ticks, const LabelRoom& room);

/// A stretch of the `wanted` length around `middle`, moved and then cut to lie within `limits`.
Range centred(double middle, double wanted, Range limits);

/// Maps values to places from 0 to 1 and chooses the ticks. The chart libraries see only those places, so
/// they agree with each other and never meet a logarithm, an infinity or an empty range.
class Scale {
 public:
  /// Spans exactly the axis's range, as a colour bar does.
  explicit Scale(const Axis& axis);
  static Scale along_x(const Plot& plot);
  static Scale along_y(const Plot& plot);
  /// A diverging map without a range is centred on 0, or on 1 if it is logarithmic.
  static Scale of_colours(const HeatMap& heat_map);
  /// Widens one of the two, so that a unit is as long on both in an area of this shape.
  static void equalise(Scale& x, Scale& y, double width_over_height);

  /// Not finite for a gap.
  [[nodiscard]] double place(double value) const;
  [[nodiscard]] double value_at(double place) const;
  /// The width of a bar of `plot` on this, its x axis.
  [[nodiscard]] double bar_width(const Plot& plot) const;
  /// In rising order: the axis's own ticks, or else as many round values as there is room for.
  [[nodiscard]] std::vector<Graduation> graduations(const LabelRoom& room) const;

 private:
  Scale(const Axis& axis, const std::vector<std::span<const double>>& columns);
  /// The value, or its decimal logarithm. NaN for a gap.
  [[nodiscard]] double coordinate(double value) const;
  [[nodiscard]] double bar_spacing(const Plot& plot) const;
  void widen(double below, double above);
  [[nodiscard]] std::vector<Graduation> placed(const std::vector<Tick>& ticks) const;

  bool logarithmic_;
  bool exact_;
  bool whole_numbers_ = false;
  std::vector<Tick> ticks_;
  Range span_;  ///< In coordinates.
};

}  // namespace reclab
