#include <fmt/core.h>

#include "core/data/image_set.h"
#include "core/photonic/parameters.h"
#include "core/photonic/realisation.h"
#include "core/photonic/views.h"
#include "core/training/views.h"

namespace reclab::photonic {

Figure gain_view(const Scene& scene) {
  const Realisation built = realise(Machine(scene.settings), scene.run->latest->weights);
  Series gains{TR("gain"), Mark::Bars, 0};
  Axis slices{TR("slice"), Range{0.4, static_cast<double>(built.gains.size()) + 0.6}};
  for (const float gain : built.gains) {
    gains.y.push_back(to_decibels(gain));
    gains.x.push_back(static_cast<double>(gains.y.size()));
    slices.ticks.push_back({gains.x.back(), Text::verbatim(std::to_string(gains.y.size()))});
  }
  const Text source = source_title(scene.run->experiment.settings);
  return {TR("The amplifiers that the passive elements need"),
          TR("Trained on %1 · %2 · the total includes 3 dB for the input combiner")
              .arg(source)
              .arg(describe_run(*scene.run)),
          {{TR("Gain: %1 dB a pass").arg(fmt::format("{:.1f}", built.pass_gain_db())),
            Plot{slices, {TR("power gain (dB)")}, {gains}}}}};
}

Figure summary_view(const Scene& scene) {
  const Figure frames = frames_view(scene);
  const Figure accuracy = accuracy_view(scene);
  return {TR("The photonic state machine on %1").arg(source_title(scene.settings)),
          TR("Frames: %1. Curves: %2.").arg(frames.provenance).arg(accuracy.provenance),
          {frames.panels[0], frames.panels[1], accuracy.panels[0], state_view(scene).panels[0]},
          2,
          2};
}

Text equation(const Settings& settings) {
  const Machine machine(settings);
  const std::array responses{TR("z / (1 + %1·|z|²)"), TR("z·exp(i·%1·|z|²)"), TR("z"),
                             TR("z·table(%1·|z|²)")};
  Text response = responses.at(static_cast<size_t>(machine.response)).arg(machine.alpha);
  if (machine.noise > 0) response = TR("%1 + %2 ε").arg(response).arg(machine.noise);
  const Text volume = machine.copies > 1 ? TR("Cₜ") : TR("C");
  return TR("Sₜ₊₁ = %4(%5),  %4 = %1 × [stencil → coupler → mask + pump → %2],  T = %3")
      .arg(machine.depth())
      .arg(response)
      .arg(settings.integer(kRecurrences))
      .arg(volume)
      .arg(machine.reinjects ? TR("Sₜ + Q") : TR("Sₜ"));
}

}  // namespace reclab::photonic
