#pragma once

#include "core/forecast/scaling.h"

namespace reclab::forecast {

/// Keeps the power of the training rows' scaled changes, over the targets, at even frequencies up to half a
/// turn a step.
void keep_periodogram(const Recording& recording, const Scaling& scaling, Kept& kept);

struct Periodogram {
  explicit Periodogram(const Kept& kept) : of_changes(kept.values<double>("spectrum/power")) {}

  /// In radians a step.
  [[nodiscard]] double frequency(size_t bin) const;
  /// Of the values themselves.
  [[nodiscard]] double power(size_t bin) const;
  /// Frequencies that share the power equally, fastest first. Cycles much longer than `window` count for
  /// little.
  [[nodiscard]] std::vector<double> quantiles(int count, int window) const;

  std::vector<double> of_changes;
};

}  // namespace reclab::forecast
