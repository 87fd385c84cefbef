#pragma once

#include "core/router/kernels.h"
#include "core/router/router.h"
#include "core/sequence/arena.h"

namespace reclab::router {

/// A few sequences going through a router side by side, and back. A thread may have one at a time.
class Rollout {
 public:
  /// How many sequences go side by side in a batch.
  static constexpr int kRows = 8;

  /// [step, row, column].
  struct Tape {
    float* values = nullptr;
    ptrdiff_t stride = 0;
    float* operator[](int step) const { return values + step * stride; }
  };

  /// All that one step hands to the next. Entry t is from before step t.
  struct States {
    Tape fast;
    Tape context;
    Tape scores;
    Tape errors;  ///< Each expert's last squared error.
  };

  /// It takes `steps` steps, the first of which is step `first_step` of its sequences. Unless it `goes_back`,
  /// what only `backward` would read is overwritten in each step, and so stays in cache.
  Rollout(const Router& router, const sequence::PackedPlan<float>& packed, int rows, int steps,
          bool goes_back, int first_step = 0);
  Rollout(const Rollout&) = delete;
  Rollout& operator=(const Rollout&) = delete;

  /// Bytes of tape for one sequence.
  static double tape_bytes(const Router& router);

  /// From the first step of one row on: [step, feature] and [step, output].
  void read(int row, const float* features, const float* targets);
  void forward();
  /// Sums over the steps of one row.
  [[nodiscard]] double squared_error(int row) const;
  [[nodiscard]] int switches(int row) const;
  void copy_outputs(int row, float* outputs) const;
  [[nodiscard]] Route route(int row) const;

  /// Takes `carries` from the last step to the first, and adds to `gradient`, which has the packed layout.
  /// With `straight_through`, the scores get the gradient of a hard gate as if they were the gate.
  void backward(const Objective& objective, bool straight_through, float* gradient);
  /// [step, feature], after `backward` under a transformer.
  void copy_feature_flow(int row, float* flow) const;

  int& active_at(int step, int row) { return active_[step * rows_ + row]; }

  States states;
  States carries;  ///< The gradient at one step's states. It starts at 0.

 private:
  /// The matrices' gradients are summed over so many steps at once.
  static constexpr int kChunk = 8;

  [[nodiscard]] int active(int step, int row) const { return active_[step * rows_ + row]; }
  [[nodiscard]] Renew renewal(int step) const;
  [[nodiscard]] Blend blend(int step) const;
  // With the count of experts known, their short loops unroll.
  template <int kExperts>
  void route_step(int step);
  template <int kExperts>
  void judge_step(int step);
  void share_windows(float weight);
  template <int kExperts>
  void judge_back(int step, int slot, const Objective& objective);
  template <int kExperts>
  void route_back(int step, int slot, const Objective& objective, bool straight_through);
  void context_back(int step);
  void add_renewal_gradients(float* gradient);
  void add_chunk_gradients(int first, int count, float* gradient);

  const Router& router_;
  const sequence::PackedPlan<float>& packed_;
  int rows_;
  int steps_;
  int first_step_;
  int units_;  ///< The padded width.
  std::vector<int> active_;
  std::vector<int> stayed_;  ///< For each row, the steps since its last switch.

  Tape features_, targets_, renewals_, evidence_, gates_, goals_, residuals_, outputs_;
  Tape earliness_;  ///< The share of the target dwell time that a switch cuts short.
  Tape shares_;     ///< For each window: the weight that the competition puts on each expert's error.
  Tape feature_flow_;
  // For each step of a chunk.
  Tape proposals_, predictions_, logit_flow_, drive_flow_;
  // For each renewal that is not yet in the gradient.
  int renewals_held_ = 0;
  Tape renewal_flow_, renewed_contexts_, renewed_features_;
  // For one step.
  Tape proposal_flow_, gate_flow_;
};

}  // namespace reclab::router
