#pragma once

#include "core/figure/figure.h"

namespace reclab {

/// How the user wants one axis shown, over what its view chose.
struct AxisFraming {
  [[nodiscard]] Axis applied_to(Axis axis) const {
    axis.logarithmic = logarithmic.value_or(axis.logarithmic);
    if (limits) axis.range = limits;
    axis.exact = axis.exact || limits.has_value();
    return axis;
  }

  std::optional<Range> limits;
  std::optional<bool> logarithmic;

  bool operator==(const AxisFraming&) const = default;
};

struct Framing {
  void apply_to(Plot& plot) const {
    plot.x = x.applied_to(plot.x);
    plot.y = y.applied_to(plot.y);
  }

  AxisFraming x;
  AxisFraming y;

  bool operator==(const Framing&) const = default;
};

}  // namespace reclab
