#pragma once

#include "core/training/system.h"

namespace reclab {

struct Timing {
  int64_t batch = 0;
  int64_t steps = 0;
  double samples_per_s = 0;  ///< From the median step.
  std::string kernel;
};

/// Times real training steps (data, forward, loss, backward, Adam) for about `seconds`, after two to warm up.
Timing time_training(const System& system, const Workload& workload,
                     const std::vector<std::string>& assignments, Device device, double seconds);

}  // namespace reclab
