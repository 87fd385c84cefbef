#pragma once

#include "core/numerics/device.h"
#include "core/numerics/tensor_module.h"
#include "core/router/router.h"
#include "core/sequence/batch.h"

namespace reclab::router {

using sequence::Answers;
using sequence::Batch;

/// Highway kernels with a hand-written adjoint, on every core. It writes the objective's gradient, unless
/// `gradient` is empty. The answers' loss is the mean squared error alone, and their one reading is the
/// switches in a sequence.
Answers answer_fused(const Router& router, std::span<const float> weights, const Batch& batch,
                     const Objective& objective, sequence::Groups& groups, std::span<float> gradient);

std::vector<Route> routes_of(const Router& router, std::span<const float> weights, const Batch& batch);

struct Encoding {
  std::vector<float> features;  ///< [sequence, step, feature].
  /// From the gradient at the features, it adds to that of the flat weights.
  std::function<void(std::span<const float> flow, float* gradient)> pull_back;
};

/// LibTorch with autograd.
struct TensorPath {
  /// As answer_fused: the path for CUDA, and the oracle for the fused one.
  Answers (*answer)(const Router& router, std::span<const float> weights, const Batch& batch,
                    const Objective& objective, Device device, std::span<float> gradient);
  /// What the router's transformer makes of some sequences.
  Encoding (*encode)(const Router& router, std::span<const float> weights,
                     std::span<const Sequence> sequences, bool goes_back);
};
extern "C" const TensorPath kRouterTensorPath;

inline const TensorPath& on_tensors() { return RECLAB_FROM_TENSOR_MODULE(kRouterTensorPath); }

}  // namespace reclab::router
