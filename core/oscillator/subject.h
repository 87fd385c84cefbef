#pragma once

#include "core/figure/view.h"
#include "core/sequence/trace.h"

// What a scene's cursor points at. Each function throws InputError when there is no such thing.
namespace reclab::oscillator {

/// Whether the settings describe Van der Pol pairs, and not a baseline.
bool has_pairs(const Settings& settings);
/// The steps of a sequence, or of a free pair's trajectory.
int last_step(const Settings& settings);
int step_on_show(const Scene& scene);

struct ChosenPair {
  Cell cell;
  Pair pair;  ///< With what it has learned.
};

/// The free pair, or the cursor's pair of a network.
ChosenPair chosen_pair(const Scene& scene);

/// The cursor's validation sample, as the network read it.
struct TracedSample {
  sequence::Network network;
  Sequence sequence;
  sequence::Trace trace;
};

std::shared_ptr<const SequenceTask> task_of(const Scene& scene);
std::shared_ptr<const TracedSample> traced_sample(const Scene& scene);
int chosen_layer(const Scene& scene);

/// The states of a pair after 0, 1, … steps. It ends early where the pair diverges.
struct Path {
  std::vector<Point> states;
  bool diverged = false;
  bool on_sample = false;  ///< In the network, and not launched alone.
};

/// The chosen pair on the sample, if there is a task, and then each launch. With neither, two trajectories
/// that start inside and outside the cycle.
std::vector<Path> paths_on_show(const Scene& scene);

}  // namespace reclab::oscillator
