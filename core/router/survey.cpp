#include "core/router/survey.h"

#include <cmath>

#include "core/analysis/matching.h"
#include "core/analysis/quantile.h"
#include "core/router/parameters.h"

namespace reclab::router {
namespace {

Table square_table(int size) { return {static_cast<size_t>(size), std::vector<double>(size)}; }

/// A row without counts has no probabilities.
void normalise_rows(Table& table) {
  for (std::vector<double>& row : table) {
    const double total = std::accumulate(row.begin(), row.end(), 0.0);
    for (double& entry : row) entry /= total;
  }
}

Array array_of(const Table& table) {
  std::vector<float> values;
  for (const std::vector<double>& row : table) values.insert(values.end(), row.begin(), row.end());
  return {{std::ssize(table), std::ssize(table)}, {"from", "to"}, std::move(values)};
}

double steepness(std::span<const Route> routes, double share) {
  std::vector<float> changes;
  for (const Route& route : routes) {
    for (size_t at = route.experts; at < route.scores.size(); ++at)
      changes.push_back(std::abs(route.scores[at] - route.scores[at - route.experts]));
  }
  return changes.empty() ? 0 : quantile(std::move(changes), share);
}

}  // namespace

int count_switches(const std::vector<int32_t>& choices) {
  if (choices.empty()) return 0;
  return std::transform_reduce(choices.begin() + 1, choices.end(), choices.begin(), 0, std::plus(),
                               std::not_equal_to());
}

std::vector<int32_t> leaders(const Route& route) {
  std::vector<int32_t> choices(route.steps());
  for (int step = 0; step < route.steps(); ++step) choices[step] = leader(route.scores_at(step));
  return choices;
}

std::vector<int32_t> dwell_times(const std::vector<int32_t>& choices) {
  std::vector<int32_t> times;
  for (int step = 1, last_switch = 0; step < std::ssize(choices); ++step) {
    if (choices[step] == choices[step - 1]) continue;
    if (last_switch > 0) times.push_back(step - last_switch);
    last_switch = step;
  }
  return times;
}

Survey::Survey(const Settings& settings, std::span<const Route> routes)
    : Survey(Latch(settings), routes, settings.real(kSlopeQuantile), settings.real(kSafety)) {}

Survey::Survey(const Latch& latch, std::span<const Route> routes, double slope_quantile, double safety)
    : use(routes.front().experts),
      slope(safety * steepness(routes, slope_quantile)),
      band_bound(latch.band() / slope),
      leak_bound(latch.leak_bound()) {
  const auto count = static_cast<double>(routes.size());
  const double steps = count * routes.front().steps();
  int regimes = 0;
  for (const Route& route : routes) {
    mse += route.mse / count;
    switches += count_switches(route.active);
    switches_without_hysteresis += count_switches(leaders(route));
    std::ranges::copy(dwell_times(route.active), std::back_inserter(dwells));
    for (const int32_t expert : route.active) use[expert] += 1 / steps;
    for (const int32_t regime : route.regimes) regimes = std::max(regimes, regime + 1);
  }
  switches /= count;
  switches_without_hysteresis /= count;
  // The scores are rounded, and a bound that is a whole number may be met exactly.
  const double shortest_allowed = std::max(band_bound, leak_bound) * (1 - 1e-5);
  violations = static_cast<int>(
      std::ranges::count_if(dwells, [&](int32_t dwell) { return dwell < shortest_allowed; }));

  labelled = regimes > 0;
  const int size = std::max(regimes, routes.front().experts);
  Table together = square_table(size);
  for (const Route& route : routes) {
    for (size_t step = 0; step < route.regimes.size(); ++step)
      ++together[route.active[step]][route.regimes[step]];
  }
  places = best_matching(together);
  for (int expert = 0; expert < size; ++expert) regime_accuracy += together[expert][places[expert]] / steps;
  places.resize(use.size());

  transitions = true_transitions = square_table(size);
  for (const Route& route : routes) {
    bool behind = false;
    for (int step = 1; step < route.steps(); ++step) {
      ++transitions[places[route.active[step - 1]]][places[route.active[step]]];
      if (route.regimes.empty()) continue;
      ++true_transitions[route.regimes[step - 1]][route.regimes[step]];
      const bool switched = route.regimes[step] != route.regimes[step - 1];
      behind = (behind || switched) && places[route.active[step]] != route.regimes[step];
      true_switches += static_cast<int>(switched);
      lag += static_cast<int>(behind);
    }
  }
  lag /= true_switches;
  true_switches /= count;
  normalise_rows(transitions);
  normalise_rows(true_transitions);
}

bool Survey::collapsed() const { return switches == 0 || std::ranges::max(use) > 0.9; }

int Survey::idle_experts() const {
  return static_cast<int>(std::ranges::count_if(use, [](double share) { return share < kIdleShare; }));
}

void Survey::record(Evaluation& evaluation) const {
  evaluation.metrics.insert(
      {{"regime_accuracy", regime_accuracy},
       {"lag", lag},
       {"switches", switches},
       {"switches_without_hysteresis", switches_without_hysteresis},
       {"switch_reduction", collapsed() ? NAN : switches_without_hysteresis / switches},
       {"true_switches", true_switches},
       {"switches_per_true_switch", switches / true_switches},
       {"collapsed", collapsed()},
       {"idle_experts", idle_experts()},
       {"dwell_intervals", dwells.size()},
       {"shortest_dwell", dwells.empty() ? NAN : static_cast<double>(std::ranges::min(dwells))},
       {"score_slope", slope},
       {"dwell_bound", band_bound},
       {"leak_bound", leak_bound},
       {"dwell_violations", dwells.empty() ? NAN : static_cast<double>(violations)}});
  for (size_t expert = 0; expert < use.size(); ++expert)
    evaluation.metrics["use_by_expert." + std::to_string(expert)] = use[expert];
  if (!dwells.empty())
    evaluation.arrays["evaluation/dwell_times"] = {{std::ssize(dwells)}, {"interval"}, dwells, "steps"};
  evaluation.arrays["evaluation/regime_of_expert"] = {{std::ssize(places)}, {"expert"}, places};
  evaluation.arrays["evaluation/transitions"] = array_of(transitions);
  evaluation.arrays["evaluation/true_transitions"] = array_of(true_transitions);
}

}  // namespace reclab::router
