#pragma once

#include <functional>

#include "core/numerics/device.h"
#include "core/sequence/network.h"

namespace reclab::sequence {

/// Sequences made on demand, on whichever thread needs them.
struct Batch {
  int size = 0;
  std::function<Sequence(int)> sequence;
};

struct Answers {
  double loss = 0;             ///< The mean over samples, scored steps and, in a regression, outputs.
  std::vector<float> outputs;  ///< [sample, judged step, output].
  std::vector<float> targets;  ///< [sample, judged step, target_size].
};

inline Answers room_for_answers(const TaskShape& task, size_t samples) {
  const size_t steps = samples * task.judged_steps();
  return {0, std::vector<float>(steps * task.outputs), std::vector<float>(steps * task.target_size())};
}

inline void record_targets(const TaskShape& task, const Sequence& sequence, ptrdiff_t sample,
                           Answers& answers) {
  const int count = task.judged_steps() * task.target_size();
  std::copy_n(sequence.targets.end() - count, count, answers.targets.begin() + sample * count);
}

/// A network's arithmetic on one kind of hardware.
class Backend {
 public:
  virtual ~Backend() = default;
  [[nodiscard]] virtual std::string kernel() const = 0;
  /// Also writes the loss's gradient, unless `gradient` is empty.
  virtual Answers answer(const Network& network, std::span<const float> weights, const Batch& batch,
                         std::span<float> gradient) = 0;
};

/// Highway kernels with hand-written adjoints, on every core.
std::unique_ptr<Backend> make_fused_backend();
/// LibTorch with autograd: the path for CUDA, and the oracle for the fused one.
std::unique_ptr<Backend> make_tensor_backend(Device device);

}  // namespace reclab::sequence
