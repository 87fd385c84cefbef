#pragma once

#include "core/eigenmodes/red_team.h"

// What a scene's cursor points at, on a run of any system. Each function throws InputError when there is no
// such thing.
namespace reclab::eigenmodes {

Host host_of(const Scene& scene);
std::shared_ptr<const Passage> passage_of(const Scene& scene);
std::shared_ptr<const OperatingPoint> point_of(const Scene& scene);

/// The cursor's mode, or by default the leading one that the output sees, or else the leading one.
int mode_index(const Scene& scene);

/// The cursor's mode, and the actuators that are selected for it.
struct Focus {
  explicit Focus(const Scene& scene);

  Settings analysis;
  Attack attack;
  std::shared_ptr<const OperatingPoint> point;
  Leverage leverage;
  Score score;
  RandomKey key;
  std::vector<int> chosen;
};

std::shared_ptr<const Focus> focus_of(const Scene& scene);

/// Names the sample, the step and the run.
Text point_provenance(const Scene& scene);

}  // namespace reclab::eigenmodes
