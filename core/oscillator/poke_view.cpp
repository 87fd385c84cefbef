#include "core/analysis/disturbance.h"
#include "core/figure/parts.h"
#include "core/oscillator/network_model.h"
#include "core/oscillator/subject.h"
#include "core/oscillator/view_parts.h"
#include "core/oscillator/views.h"
#include "core/sequence/trace.h"
#include "core/training/views.h"

namespace reclab::oscillator {

Figure poke_view(const Scene& scene) {
  constexpr int kShownSteps = 1500;
  const ChosenPair chosen = chosen_pair(scene);
  const bool in_network = has_task(scene.settings);
  const int steps = last_step(scene.settings);
  const Poke poke = scene.cursor.poke.value_or(Poke{.time = steps / 3});
  const int width = in_network ? sequence::Network(scene.settings).width : 2;
  const int x_at = in_network ? scene.cursor.layer * width + scene.cursor.unit : 0;
  const int y_at = x_at + width / 2;
  const auto dynamics = make_network_dynamics(
      {scene.settings, scene.run->latest->weights, scene.run->seed, Split::Validation, scene.cursor.sample});
  const Disturbance paths(*dynamics, steps, poke.time, [&](Dynamics::Vector& state) {
    const Point to = poke.places.empty()
                         ? Point{state[x_at] + poke.strength * chosen.pair.radius, state[y_at]}
                         : poke.places.back();
    state[x_at] = to.x;
    state[y_at] = to.y;
  });
  Series calm{TR("undisturbed"), Mark::Line, 0};
  Series kicked{TR("kicked"), Mark::Line, 1};
  for (int t = paths.time; t <= std::min(steps, paths.time + kShownSteps); ++t) {
    add_point(calm, paths.calm[t][x_at], paths.calm[t][y_at]);
    add_point(kicked, paths.disturbed[t][x_at], paths.disturbed[t][y_at]);
  }
  const Series kick{
      TR("kick"), Mark::Arrows, 6, {calm.x.front(), kicked.x.front()}, {calm.y.front(), kicked.y.front()}};
  return {TR("A kicked pair beside the undisturbed one"),
          pair_provenance(scene, in_network ? sample_provenance(scene) : describe_scene(scene)),
          {{TR("Kicked at step %1").arg(paths.time),
            Plot{.x = {TR("x")}, .y = {TR("y")}, .series = {kicked, calm, kick}, .portrait = true}},
           paths.distance_panel(TR("step"))}};
}

}  // namespace reclab::oscillator
