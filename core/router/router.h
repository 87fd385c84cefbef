#pragma once

#include <optional>

#include "core/data/sequence_task.h"
#include "core/router/latch.h"
#include "core/sequence/linear.h"

namespace reclab::router {

using sequence::Linear;

/// One pre-norm block with causal attention, whose heads prefer recent steps.
struct Transformer {
  static constexpr int kHeads = 2;
  Linear embedding;
  Linear query_key_value;
  Linear attended;
  Linear expansion;
  Linear contraction;
};

/// In each step, with v the input or its encoding:
///   the context   r += (M/τ_r)·σ(·)·(tanh(·) − r) from [r, v], once in M steps;
///   the scores    h += (softmax(S·[r, x] − β·errors) − h)/τ_h, of which the latch makes a gate g;
///   each expert   x_b = x + (tanh(W_b·x + U_b·v) − x)/τ_x, which predicts y_b = C·x_b;
///   and then      x = Σ g_b·x_b, and the output is Σ g_b·y_b.
struct Router {
  /// Throws InputError when the settings are out of order.
  explicit Router(const Settings& settings);

  /// How many numbers v has.
  [[nodiscard]] int features() const { return expert_input.source.units; }
  [[nodiscard]] bool renews_context(int step) const { return step % interval == 0; }
  /// Multiply-adds in the forward pass over one sequence.
  [[nodiscard]] double operations() const;

  TaskShape task;
  Latch latch;
  int experts;
  int width;
  int interval;
  float fast_rate;
  float slow_rate;
  float evidence;
  int target_dwell;

  sequence::WeightPlan plan;
  std::optional<Transformer> transformer;
  Linear context_input;
  Linear context_state;
  Linear score_context;
  Linear score_state;
  Linear expert_input;
  std::optional<Linear> expert_state;
  Linear output;
};

/// What training minimises, as weights on three sums over a sequence.
struct Objective {
  /// The experts compete for each window: its cost is −log(mean of exp(−kSharpness·error))/kSharpness.
  static constexpr int kWindow = 10;
  static constexpr float kSharpness = 2;

  Objective() = default;
  /// Already divided by the size of the batch and of a sequence.
  Objective(const Settings& settings, const TaskShape& task, int64_t step, int samples);

  float routed = 0;  ///< On the output's squared error.
  float competition = 0;
  float penalty = 0;  ///< On each switch, times the share of the target dwell time that it cuts short.
};

TaskShape shape_of_task(const Settings& settings);
std::unique_ptr<SequenceTask> open_routed_task(const Settings& settings, uint64_t seed);

}  // namespace reclab::router
