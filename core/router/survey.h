#pragma once

#include "core/router/latch.h"
#include "core/training/run.h"

namespace reclab::router {

/// An expert that is active in a smaller share of the steps is idle.
constexpr double kIdleShare = 0.02;

using Table = std::vector<std::vector<double>>;

/// The switches in one sequence of choices.
int count_switches(const std::vector<int32_t>& choices);
/// What the same scores choose without hysteresis.
std::vector<int32_t> leaders(const Route& route);
/// The steps between each switch and the next. A sequence's first and last stay have only one end.
std::vector<int32_t> dwell_times(const std::vector<int32_t>& choices);

/// What a router did on many sequences. Counts are for one sequence, on average.
struct Survey {
  /// L_h is `safety` times the `slope_quantile` of the scores' changes.
  Survey(const Latch& latch, std::span<const Route> routes, double slope_quantile = 1, double safety = 1);
  Survey(const Settings& settings, std::span<const Route> routes);

  /// One expert does nearly all the work, or none ever takes over from another.
  [[nodiscard]] bool collapsed() const;
  [[nodiscard]] int idle_experts() const;
  void record(Evaluation& evaluation) const;

  /// For each expert, the regime that it is matched with. Experts that are left over follow the regimes.
  std::vector<int> places;
  std::vector<double> use;  ///< Each expert's share of the steps.
  double mse = 0;
  bool labelled = false;  ///< Whether the true regimes are known.
  double regime_accuracy = 0;
  double lag = 0;  ///< The steps from a true switch until its expert is active, or its regime is over.
  double switches = 0;
  double switches_without_hysteresis = 0;
  double true_switches = 0;
  Table transitions;  ///< [from place, to place]: the probability in one step.
  Table true_transitions;

  std::vector<int32_t> dwells;
  double slope = 0;       ///< L_h.
  double band_bound = 0;  ///< Δη/L_h.
  double leak_bound = 0;
  int violations = 0;  ///< Stays that are shorter than either bound.
};

}  // namespace reclab::router
