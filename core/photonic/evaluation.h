#pragma once

#include "core/data/image_set.h"
#include "core/photonic/backend.h"
#include "core/training/model.h"

namespace reclab::photonic {

/// Classes that are easily taken for each other in handwriting.
constexpr std::array<std::array<int, 2>, 4> kConfusablePairs{{{3, 8}, {4, 9}, {1, 7}, {5, 6}}};

/// A machine with its weights held still, and what it is asked.
struct Frozen {
  Backend& backend;
  std::span<const float> weights;
  const Settings& settings;
  const ImageSet& images;
  uint64_t seed;
};

/// One rollout of the first `samples` of a split, measured after every pass: the metrics and the arrays under
/// "evaluation/" that docs/run_file.md lists.
Evaluation survey(const Frozen& frozen, Split split, int samples, const Monitor& monitor);

/// Adds what the weights alone decide: the size, the light cone, and the passive elements with their gain.
void record_machine(const Frozen& frozen, Evaluation& evaluation);

/// A survey of the whole test split, with its first frames and the machine's physical realisation.
Evaluation final_evaluation(const Frozen& frozen, const Monitor& monitor);

/// The trajectory of a test sample whose frames an evaluation holds.
Trajectory stored_trajectory(const Evaluation& evaluation, int sample);
int stored_trajectory_count(const Evaluation& evaluation);

/// A curve of a survey over the passes 1, 2, 3, …
std::vector<double> by_pass(const Evaluation& evaluation, const std::string& name);

}  // namespace reclab::photonic
