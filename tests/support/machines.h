#pragma once

#include <cmath>
#include <limits>

#include "core/photonic/backend.h"
#include "core/photonic/system.h"
#include "core/registry.h"
#include "core/training/training.h"

namespace reclab::testing {

using Assignments = std::vector<std::string>;

inline Settings photonic_settings(const Assignments& assignments) {
  Settings settings(photonic::system().schema);
  for (const std::string& assignment : assignments) settings.assign(assignment);
  return settings;
}

/// A quick start small enough to train and test in a fraction of a second.
inline Run small_run(const Assignments& assignments = {}, uint64_t seed = 0) {
  Experiment experiment = load_experiment("photonic/quickstart");
  for (const char* small : {"train.steps=30", "train.batch=20", "photonic.channels=2", "photonic.reaches=2,5",
                            "photonic.recurrences=4", "evaluation.recurrences=1,2,4", "store.frames=3"}) {
    experiment.settings.assign(small);
  }
  for (const std::string& assignment : assignments) experiment.settings.assign(assignment);
  return new_run(photonic::system(), experiment, seed);
}

inline Training training_of(Run& run) { return {photonic::system(), run, Device::Cpu}; }

inline Run trained(Run run) {
  Training training = training_of(run);
  while (!training.complete() && run.status != Status::Diverged) training.step();
  if (run.status != Status::Diverged) training.evaluate([](double) { return true; });
  return run;
}

/// Initial weights with every one of them disturbed, the pump included, so that no term hides behind a zero.
inline std::vector<float> busy_weights(const photonic::Machine& machine) {
  std::vector<float> weights = photonic::initial_weights(machine, 1);
  add_gaussian_noise(RandomKey(2, "test weights"), 0.05F, weights);
  return weights;
}

/// Bright up to the frame's edges, where the stencils must stop.
inline photonic::Example random_example(int index) {
  const RandomKey key = RandomKey(3, "test image").with(index);
  photonic::Example example{{{}, key.with(1)}, index % kClasses};
  Random random(key);
  for (float& pixel : example.question.image) pixel = random.uniform();
  return example;
}

/// ‖actual − expected‖ / ‖expected‖. It is NaN, which fails every bound, if either holds one or both are
/// zero.
template <class Values>
double relative_error(const Values& actual, const Values& expected) {
  if (actual.size() != expected.size()) return std::numeric_limits<double>::infinity();
  double error = 0;
  double size = 0;
  for (size_t i = 0; i < actual.size(); ++i) {
    error += std::norm(actual[i] - expected[i]);
    size += std::norm(expected[i]);
  }
  return std::sqrt(error / size);
}

}  // namespace reclab::testing
