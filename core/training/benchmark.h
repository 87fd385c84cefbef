#pragma once

#include "core/training/system.h"

namespace reclab {

enum class Timed {
  Training,   ///< Real steps: data, forward, loss, backward and Adam.
  Inference,  ///< Data, forward and loss.
};

struct Timing {
  int64_t batch = 0;
  int64_t steps = 0;
  double samples_per_s = 0;  ///< From the median step.
  double operations = 0;     ///< Multiply-adds in the forward pass over one sample.
  Device device = Device::Cpu;
};

/// Times steps for about `seconds`, after two to warm up.
Timing time_workload(const System& system, const Workload& workload,
                     const std::vector<std::string>& assignments, Timed timed, Device device, double seconds);

}  // namespace reclab
