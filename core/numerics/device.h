#pragma once

#include <string>

namespace reclab {

/// Auto is a request, which device_for turns into one of the others.
enum class Device { Cpu, Cuda, Auto };

inline const char* device_name(Device device) { return device == Device::Cuda ? "cuda" : "cpu"; }

/// "auto", "cpu" or "cuda". Throws InputError when "cuda" is asked for and none is found.
Device choose_device(const std::string& name);

// These two load LibTorch.
int cuda_device_count();
std::string libtorch_version();

/// What does a model's arithmetic there: the vector target, or LibTorch.
std::string kernel_on(Device device);

}  // namespace reclab
