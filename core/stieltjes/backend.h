#pragma once

#include "core/numerics/device.h"
#include "core/numerics/tensor_module.h"
#include "core/sequence/batch.h"
#include "core/stieltjes/stack.h"

namespace reclab::stieltjes {

using sequence::Answers;
using sequence::Batch;

/// How many sequences of a large batch go side by side.
constexpr int kMostRows = 16;

/// Means over the sequences of a batch.
struct Cost {
  double transitions = 0;  ///< Steps of a flow, and jumps, in each layer.
  double iterations = 0;   ///< Evaluations of the field in one flow.
  double rescued = 0;      ///< The share of the flows.
  double unconverged = 0;  ///< The share of the sequences with a solve that failed.
  double operations = 0;
  double tape_bytes = 0;
};

std::vector<Reading> readings_of(const Cost& cost);

/// Highway kernels with the hand-written adjoint, on every core. It writes the loss's gradient, unless
/// `gradient` is empty. A sequence with a failed solve adds nothing to it.
Answers answer_fused(const Stack& stack, std::span<const float> weights, const Batch& batch,
                     sequence::Groups& groups, std::span<float> gradient, Cost& cost);

/// In double precision.
struct Differentiated {
  double loss = 0;
  std::vector<double> gradient;
  bool converged = false;
};

/// The same code as the fused path.
Differentiated precise_adjoint(const Stack& stack, std::span<const double> weights, const Batch& batch,
                               bool goes_back = true);

/// LibTorch with autograd through every iterate: the path for CUDA, and the oracle for the adjoint.
struct TensorPath {
  /// As answer_fused.
  Answers (*answer)(const Stack& stack, std::span<const float> weights, const Batch& batch, Device device,
                    std::span<float> gradient);
  Differentiated (*precise_autograd)(const Stack& stack, std::span<const double> weights, const Batch& batch);
};
extern "C" const TensorPath kStieltjesTensorPath;

inline const TensorPath& on_tensors() { return RECLAB_FROM_TENSOR_MODULE(kStieltjesTensorPath); }

}  // namespace reclab::stieltjes
