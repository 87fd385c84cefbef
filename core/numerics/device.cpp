#include "core/numerics/device.h"

// These two are light: they do not bring in tensors.
#include <torch/cuda.h>
#include <torch/version.h>

#include "core/numerics/vector_target.h"
#include "core/text/text.h"

namespace reclab {

int cuda_device_count() { return static_cast<int>(torch::cuda::device_count()); }

Device choose_device(const std::string& name) {
  if (name == "cpu") return Device::Cpu;
  if (cuda_device_count() > 0) return Device::Cuda;
  if (name == "cuda")
    throw InputError(TR("LibTorch %1 finds no CUDA device. Use --device cpu.").arg(libtorch_version()));
  return Device::Cpu;
}

std::string libtorch_version() { return TORCH_VERSION; }

std::string kernel_on(Device device) {
  return device == Device::Cpu ? vector_target() : "LibTorch " + libtorch_version();
}

}  // namespace reclab
