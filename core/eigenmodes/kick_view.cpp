#include <cmath>
#include <numeric>
#include "core/analysis/disturbance.h"
#include "core/eigenmodes/subject.h"
#include "core/eigenmodes/views.h"
#include "core/figure/parts.h"
#include "core/training/views.h"

namespace reclab::eigenmodes {

Figure kick_view(const Scene& scene) {
  const auto passage = passage_of(scene);
  const Dynamics& dynamics = *passage->dynamics;
  const Poke poke = scene.cursor.poke.value_or(Poke{.time = dynamics.steps() / 3});
  const Disturbance paths(
      dynamics, dynamics.steps(), std::min(poke.time, dynamics.steps() - 1), [&](Vector& state) {
        const double size = std::sqrt(std::inner_product(state.begin(), state.end(), state.begin(), 0.0) /
                                      static_cast<double>(state.size()));
        add_gaussian_noise(RandomKey(scene.run->seed, "kick").with(poke.part),
                           poke.strength * static_cast<float>(size > 0 ? size : 0.1), state);
      });
  // The output that the kick moves most.
  std::vector<Vector> calm;
  std::vector<Vector> disturbed;
  std::vector<double> moved(dynamics.readout(paths.calm.front()).size());
  for (size_t t = 0; t < paths.calm.size(); ++t) {
    calm.push_back(dynamics.readout(paths.calm[t]));
    disturbed.push_back(dynamics.readout(paths.disturbed[t]));
    for (size_t k = 0; k < moved.size(); ++k) moved[k] += std::abs(disturbed[t][k] - calm[t][k]);
  }
  const auto output = std::ranges::max_element(moved) - moved.begin();
  Series before{TR("undisturbed"), Mark::Line, 0};
  Series after{TR("kicked"), Mark::Line, 1};
  for (int t = 0; t < std::ssize(calm); ++t) {
    add_point(before, t, calm[t][output]);
    if (t >= paths.time) add_point(after, t, disturbed[t][output]);
  }
  return {
      TR("A kicked path beside the undisturbed one"),
      sample_provenance(scene),
      {{TR("A random kick of %1% of the state, at step %2").arg(brief(100 * poke.strength)).arg(paths.time),
        Plot{{TR("step")}, {TR("output %1").arg(output)}, {thinned(after, 400), thinned(before, 400)}}},
       paths.distance_panel(TR("step"))}};
}

}  // namespace reclab::eigenmodes
