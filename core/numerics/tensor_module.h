#pragma once

// LibTorch takes most of a second to load, and most work never needs it. So the code on tensors is a module,
// made of every tensor_backend.cpp, which is loaded on first use. Each of those exports one table of
// functions.
namespace reclab {

/// Throws Error when the module cannot be loaded.
const void* tensor_module_symbol(const char* name);

/// The table that the module defines under `name`.
#define RECLAB_FROM_TENSOR_MODULE(name) (*static_cast<decltype(&(name))>(tensor_module_symbol(#name)))

struct TensorLibrary {
  const char* version;
  int (*cuda_device_count)();
};
extern "C" const TensorLibrary kTensorLibrary;

}  // namespace reclab
