#pragma once

#include "core/analysis/dynamics.h"
#include "core/figure/figure.h"

namespace reclab {

/// A trajectory beside the one that it becomes when its state is changed before some step.
struct Disturbance {
  using Vector = Dynamics::Vector;

  /// `poke` changes the state before step `time`. Beyond the last step the last input is held.
  Disturbance(const Dynamics& dynamics, int steps, int time, const std::function<void(Vector&)>& poke);

  /// How far apart the two are at each step, under a title that says what became of the poke.
  [[nodiscard]] Panel distance_panel(const Text& x_label) const;

  int time;
  std::vector<Vector> calm;       ///< Before each step, and after the last.
  std::vector<Vector> disturbed;  ///< Likewise, and the same as `calm` before `time`.
};

}  // namespace reclab
