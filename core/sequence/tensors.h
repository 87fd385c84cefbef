#pragma once

#include "core/numerics/tensor_operators.h"
#include "core/sequence/batch.h"
#include "core/sequence/linear.h"

// What the tensor backends of all sequence models share.
namespace reclab::sequence {

/// [target, source].
inline at::Tensor matrix_of(const Linear& map, const at::Tensor& weights) {
  return weights.narrow(0, map.matrix_at, map.operations()).reshape({map.target.size(), map.source.size()});
}

inline at::Tensor bias_of(const Linear& map, const at::Tensor& weights) {
  return weights.narrow(0, map.bias_at, map.target.size());
}

/// A dense map, along the last dimension.
class TensorLinear {
 public:
  TensorLinear(const Linear& map, const at::Tensor& weights)
      : matrix_(matrix_of(map, weights).t()),
        bias_(map.bias_at == kAbsent ? at::Tensor() : bias_of(map, weights)) {}

  at::Tensor operator()(const at::Tensor& source) const {
    return bias_.defined() ? at::matmul(source, matrix_) + bias_ : at::matmul(source, matrix_);
  }

 private:
  at::Tensor matrix_;
  at::Tensor bias_;
};

/// One member of equally long sequences, as [sample, step, width].
inline at::Tensor stacked(std::span<const Sequence> sequences, std::vector<float> Sequence::* member,
                          int width, Device device) {
  std::vector<float> all;
  for (const Sequence& one : sequences) all.insert(all.end(), (one.*member).begin(), (one.*member).end());
  return to_tensor(all, {std::ssize(sequences), std::ssize(sequences.front().*member) / width, width},
                   device);
}

/// `outputs` and `targets` are [sample, scored step, column].
inline at::Tensor task_loss(const TaskShape& task, const at::Tensor& outputs, const at::Tensor& targets) {
  return task.classifies ? -outputs.log_softmax(2).gather(2, targets.to(at::kLong)).mean()
                         : (outputs - targets).square().mean();
}

inline void record_outputs(const TaskShape& task, const at::Tensor& outputs, const at::Tensor& loss,
                           Answers& answers) {
  answers.loss = loss.item<double>();
  answers.outputs =
      to_floats(outputs.narrow(1, task.first_judged - task.first_scored, task.judged_steps()).to(at::kFloat));
}

/// Does nothing when `gradient` is empty.
inline void write_gradient(const at::Tensor& objective, const at::Tensor& leaves, std::span<float> gradient) {
  if (gradient.empty()) return;
  objective.backward();
  std::ranges::copy(to_floats(leaves.grad()), gradient.begin());
}

}  // namespace reclab::sequence
