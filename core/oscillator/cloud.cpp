#include "core/oscillator/cloud.h"

#include <algorithm>

#include "core/oscillator/ensemble.h"
#include "core/oscillator/turns.h"

namespace reclab::oscillator {

int steps_per_frame(const Cell& cell, const Pair& pair) {
  constexpr double kAnglePerFrame = 0.08;
  // fmin also catches a learned frequency that is not a number.
  return static_cast<int>(std::fmin(std::ceil(kAnglePerFrame / (cell.h * pair.omega)), 50));
}

Cloud scattered_cloud(const ChosenPair& chosen) {
  constexpr int kStates = 300;
  const double cycle = cycle_radius(chosen.cell, chosen.pair);
  Cloud cloud{.reach = 2 * cycle};
  // A sunflower's spiral.
  for (int i = 0; i < kStates; ++i)
    cloud.states.push_back(
        on_circle(1.8 * cycle * std::sqrt((i + 0.5) / kStates), i * kTurn * std::numbers::phi));
  return cloud;
}

Cloud revived(Cloud cloud, const ChosenPair& chosen) {
  const Cloud fresh = scattered_cloud(chosen);
  for (size_t i = 0; i < cloud.states.size(); ++i) {
    if (has_diverged(cloud.states[i])) cloud.states[i] = fresh.states[i];
  }
  return cloud;
}

Cloud carried_on(Cloud cloud, const ChosenPair& chosen, int steps) {
  Ensemble ensemble(chosen.cell);
  for (const Point state : cloud.states) ensemble.add(chosen.pair, state);
  for (int i = 0; i < steps; ++i) ensemble.step_forced(cloud.step++);
  for (int i = 0; i < ensemble.size(); ++i) cloud.states[i] = ensemble.state(i);
  // The portrait holds still while the cycle fits it, so that a dragged R is seen to move.
  const double cycle = cycle_radius(chosen.cell, chosen.pair);
  const double fitting = std::clamp(cloud.reach, 1.15 * cycle, 5 * cycle);
  cloud.reach = std::abs(fitting / cloud.reach - 1) < 0.005 ? fitting : std::lerp(cloud.reach, fitting, 0.2);
  return cloud;
}

}  // namespace reclab::oscillator
