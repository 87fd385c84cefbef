#pragma once

#include "core/data/sequence_task.h"

// The four-regime task: u′ = 0.93·Rot(θ)·u + noise·ε in the plane, where a hidden regime sets θ.
namespace reclab {

constexpr int kRegimes = 4;

/// Each regime lasts 30 steps and then a geometric time of mean 30, and gives way to any other.
std::vector<int32_t> draw_regimes(int count, int length, RandomKey key);

/// A step reads u, and its target is u′.
inline TaskShape regime_shape(int length) { return {2, 2, length}; }
Sequence regime_sequence(int length, float noise, RandomKey key);

struct Filtered {
  std::vector<int32_t> regimes;  ///< The likeliest at each step.
  std::vector<float> outputs;    ///< The expected target.
};

/// The hidden-Markov forward filter that knows the dynamics, the noise and the mean rate of switching. Like a
/// model, it answers for a step before it sees that step's target.
Filtered filter_regimes(const Sequence& sequence, float noise);

}  // namespace reclab
