#pragma once

#include "core/analysis/trajectory.h"
#include "core/photonic/evaluation.h"

// Measurements that need a sample's whole state at every pass, and so are taken on a few hundred.
namespace reclab::photonic {

Overlaps overlaps_of(std::span<const Frame> frames);
/// Of the frames S₀ to S₃₂. S₀ is only the question, and plays no part.
Behaviour behaviour_of(std::span<const Frame> frames);

/// One sample, followed from S₁ to S₃₂.
struct Followed {
  int label = 0;
  std::vector<int> answers;
  Behaviour behaviour;
  /// ‖S − S′‖/‖S′‖ from S₀ on, where S′ is the state for the clean image under the same noise in the volume.
  std::vector<double> from_clean;
};

/// The first `samples` of a split. Throws Cancelled.
std::vector<Followed> follow_samples(const Frozen& frozen, Split split, int samples, const Monitor& monitor);

double share_of(std::span<const Followed> samples, Fate fate);
/// The mean of `from_clean`, for each frame.
std::vector<double> mean_distance_from_clean(std::span<const Followed> samples);

void record_fates(const Frozen& frozen, Split split, int samples, Evaluation& evaluation,
                  const Monitor& monitor);

}  // namespace reclab::photonic
