#pragma once

#include "core/data/sequence_task.h"
#include "core/router/survey.h"

// The scores and the latch by themselves, under evidence that is given.
namespace reclab::router {

/// Evidence that leans towards the expert of a hidden regime, under noise that is slow enough to pass the
/// leak.
struct NoisyEvidence {
  NoisyEvidence(const Settings& settings, uint64_t seed, Split split, int index);
  [[nodiscard]] Route followed_by(const Latch& latch) const;

  int experts;
  std::vector<int32_t> regimes;
  std::vector<float> values;  ///< [step, expert].
};

/// Two experts, where expert 1 has these shares of the evidence.
Route follow_pair(const Latch& latch, const std::vector<float>& shares);

/// Two experts with η_on + η_off = 1 and the latch's Δη, whose scores are a triangle wave that turns at the
/// thresholds.
Survey triangle_wave(const Latch& latch);
/// How much of a sine of `omega` radians a step is left in the scores.
double measured_gain(const Latch& latch, double omega);
/// a/|1 − (1 − a)e^(−iω)|.
double predicted_gain(const Latch& latch, double omega);
/// The switches in 20 periods of a sine, when Δη is `ratio` times the scores' excursion.
int chatter(const Latch& latch, double ratio);

Evaluation probe_latch(const Settings& settings, uint64_t seed);

}  // namespace reclab::router
