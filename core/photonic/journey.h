#pragma once

#include "core/figure/view.h"
#include "core/photonic/backend.h"

namespace reclab::photonic {

/// One image going round.
struct Journey {
  Question question;
  std::optional<int> label;  ///< A sketch has none.
  Text origin;
  std::vector<Frame> frames;
  // The largest values in any frame, so that every frame is drawn to one scale.
  float peak_amplitude = 0;
  float peak_intensity = 0;
  float peak_exit_intensity = 0;
  float peak_detected = 0;
};

/// Of the cursor's sketch or validation sample, or of a stored test sample where the data is missing.
std::shared_ptr<const Journey> journey_of(const Scene& scene);

/// For each pixel, over all channels.
std::vector<float> total_intensity(const Frame& frame);

}  // namespace reclab::photonic
