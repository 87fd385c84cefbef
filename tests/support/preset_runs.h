#pragma once

#include <cmath>

#include "core/registry.h"
#include "core/training/training.h"

namespace reclab::testing {

/// An untrained run of a preset, with some settings changed.
inline Run preset_run(const std::string& preset, const std::vector<std::string>& assignments = {},
                      uint64_t seed = 0) {
  Experiment experiment = load_experiment(preset);
  for (const std::string& assignment : assignments) experiment.settings.assign(assignment);
  const System& system = find_system(experiment.system);
  experiment.settings = system.bind(experiment.settings, Binding::ForTraining);
  return new_run(system, experiment, seed);
}

inline Run oscillator_run(const std::string& preset, const std::vector<std::string>& assignments = {}) {
  return preset_run("oscillator/" + preset, assignments);
}

/// The checks of a tested run that failed, or could not be measured.
inline std::vector<std::string> broken_checks(const Run& run) {
  std::vector<std::string> names;
  for (const Check& check : run.experiment.checks) {
    if (!check.holds(check.measure(run.evaluation->metrics).value_or(NAN))) names.push_back(check.name);
  }
  return names;
}

inline Scene scene_of(const Run& run, const std::vector<std::string>& trials = {}) {
  Scene scene{std::make_shared<Run>(run), run.shown_settings()};
  for (const std::string& assignment : trials) scene.settings.assign(assignment);
  return scene;
}

inline Run finished(Run run) {
  Training training(find_system(run.experiment.system), run, Device::Cpu);
  while (!training.complete() && run.status != Status::Diverged) training.step();
  training.evaluate([](double) { return true; });
  return run;
}

}  // namespace reclab::testing
