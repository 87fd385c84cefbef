#include <torch/cuda.h>
#include <torch/version.h>

#include "core/numerics/tensor_module.h"

namespace reclab {

const TensorLibrary kTensorLibrary{TORCH_VERSION,
                                   [] { return static_cast<int>(torch::cuda::device_count()); }};

}  // namespace reclab
