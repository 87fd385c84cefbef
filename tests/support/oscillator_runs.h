#pragma once

#include "core/registry.h"
#include "core/training/training.h"

namespace reclab::testing {

/// An untrained run of an oscillator preset, with some settings changed.
inline Run oscillator_run(const std::string& preset, const std::vector<std::string>& assignments = {}) {
  Experiment experiment = load_experiment("oscillator/" + preset);
  for (const std::string& assignment : assignments) experiment.settings.assign(assignment);
  return new_run(find_system("oscillator"), experiment, 0);
}

inline Run finished(Run run) {
  Training training(find_system(run.experiment.system), run, Device::Cpu);
  while (!training.complete() && run.status != Status::Diverged) training.step();
  training.evaluate([](double) { return true; });
  return run;
}

}  // namespace reclab::testing
