#include "core/photonic/shot_noise.h"

#include <cmath>

namespace reclab::photonic {

void count_photons(const Machine& machine, const Question& question, Trajectory& trajectory) {
  if (machine.photons == 0) return;
  // S₀ is one injection. A black image has no photons to scale by, and counts as one white pixel.
  const double injected = std::max<double>(std::pow(trajectory.frames[0].norm, 2), machine.input_energy);
  for (size_t pass = 1; pass < trajectory.frames.size(); ++pass) {
    const double per_intensity =
        machine.photons / (injected * static_cast<double>(machine.reinjects ? pass : 1));
    Random random(question.noise.with(UINT64_MAX).with(pass));
    for (float& detected : trajectory.frames[pass].detectors)
      detected = static_cast<float>(random.poisson(per_intensity * detected) / per_intensity);
  }
}

}  // namespace reclab::photonic
