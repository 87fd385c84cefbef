#pragma once

#include "core/figure/figure.h"

namespace reclab::forecast {

/// How times are shown and written. Dates are years on an axis, or else count from a start that its label
/// names.
class TimeAxis {
 public:
  /// `unit` is a Recording's. The axis must suit the times from `first` to `last`, at about `step` apart.
  TimeAxis(const std::string& unit, double first, double last, double step);

  [[nodiscard]] Axis axis() const { return {label_}; }
  [[nodiscard]] double place(double time) const;
  /// A length of time in duration_unit.
  [[nodiscard]] double duration(double length) const { return length / duration_length_; }
  [[nodiscard]] const Text& duration_unit() const { return duration_unit_; }

 private:
  Text label_;
  Text duration_unit_;
  bool in_years_ = false;
  double start_ = 0;
  double length_ = 1;
  double duration_length_ = 1;
};

}  // namespace reclab::forecast
