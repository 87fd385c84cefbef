#pragma once

#include <string>

namespace reclab {

enum class Device { Cpu, Cuda };

inline const char* device_name(Device device) { return device == Device::Cuda ? "cuda" : "cpu"; }

/// How many CUDA devices LibTorch finds.
int cuda_device_count();
/// "auto", "cpu" or "cuda". Throws InputError when "cuda" is asked for and none is found.
Device choose_device(const std::string& name);

std::string libtorch_version();
/// What does a model's arithmetic there: the vector target, or LibTorch.
std::string kernel_on(Device device);

}  // namespace reclab
