#pragma once

#include "core/numerics/device.h"
#include "core/numerics/tensor_module.h"
#include "core/sequence/batch.h"
#include "core/sequence/network.h"

namespace reclab::sequence {

/// A network's arithmetic on one kind of hardware.
class Backend {
 public:
  virtual ~Backend() = default;
  /// Also writes the loss's gradient, unless `gradient` is empty.
  virtual Answers answer(const Network& network, std::span<const float> weights, const Batch& batch,
                         std::span<float> gradient) = 0;
};

/// Highway kernels with hand-written adjoints, on every core.
std::unique_ptr<Backend> make_fused_backend();

struct TensorPath {
  std::unique_ptr<Backend> (*make_backend)(Device);
};
extern "C" const TensorPath kNetworkTensorPath;

/// LibTorch with autograd: the path for CUDA, and the oracle for the fused one.
inline std::unique_ptr<Backend> make_tensor_backend(Device device) {
  return RECLAB_FROM_TENSOR_MODULE(kNetworkTensorPath).make_backend(device);
}

inline std::unique_ptr<Backend> make_backend(Device device) {
  return device == Device::Cpu ? make_fused_backend() : make_tensor_backend(device);
}

}  // namespace reclab::sequence
