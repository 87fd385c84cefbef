#include "core/numerics/device.h"

#include "core/numerics/tensor_module.h"
#include "core/numerics/vector_target.h"
#include "core/text/text.h"

namespace reclab {

int cuda_device_count() { return RECLAB_FROM_TENSOR_MODULE(kTensorLibrary).cuda_device_count(); }

Device choose_device(const std::string& name) {
  if (name == "auto") return Device::Auto;
  if (name == "cpu") return Device::Cpu;
  if (cuda_device_count() > 0) return Device::Cuda;
  throw InputError(TR("LibTorch %1 finds no CUDA device. Use --device cpu.").arg(libtorch_version()));
}

std::string libtorch_version() { return RECLAB_FROM_TENSOR_MODULE(kTensorLibrary).version; }

std::string kernel_on(Device device) {
  return device == Device::Cpu ? vector_target() : "LibTorch " + libtorch_version();
}

}  // namespace reclab
