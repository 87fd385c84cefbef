#include "core/analysis/disturbance.h"
#include <cmath>
#include "core/figure/parts.h"

namespace reclab {

Disturbance::Disturbance(const Dynamics& dynamics, int steps, int time,
                         const std::function<void(Vector&)>& poke)
    : time(std::clamp(time, 0, steps)), calm{dynamics.initial_state()} {
  const auto extend = [&](std::vector<Vector>& states) {
    for (int t = static_cast<int>(states.size()) - 1; t < steps; ++t)
      states.push_back(dynamics.step(states.back(), std::min(t, dynamics.steps() - 1)));
  };
  extend(calm);
  disturbed.assign(calm.begin(), calm.begin() + this->time + 1);
  poke(disturbed.back());
  extend(disturbed);
}

Panel Disturbance::distance_panel(const Text& x_label) const {
  Series distances{{}, Mark::Line, 1};
  for (size_t t = time; t < calm.size(); ++t) {
    double squares = 0;
    for (size_t i = 0; i < calm[t].size(); ++i) squares += std::pow(disturbed[t][i] - calm[t][i], 2);
    add_point(distances, static_cast<double>(t), std::sqrt(squares));
  }
  const double left = distances.y.back() / distances.y.front();
  const Text title = !std::isfinite(distances.y.back()) ? TR("The disturbed state diverged")
                     : left > 1 ? TR("The poke has grown %1 times by the end").arg(brief(left))
                                : TR("Left of the poke at the end: %1%").arg(brief(100 * left));
  return {title, Plot{{x_label, Range{0, static_cast<double>(calm.size() - 1)}},
                      {.label = TR("distance between the states"), .logarithmic = true},
                      {thinned(distances, 400)}}};
}

}  // namespace reclab
