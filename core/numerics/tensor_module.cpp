#include "core/numerics/tensor_module.h"

#include <dlfcn.h>

#include "core/text/text.h"

namespace reclab {
namespace {

void* checked(void* found) {
  if (found == nullptr) throw Error(TR("Cannot load LibTorch: %1.").arg(dlerror()));
  return found;
}

}  // namespace

const void* tensor_module_symbol(const char* name) {
  // It is never closed: LibTorch's threads outlive every caller.
  static void* const module = checked(dlopen("libreclab_tensors.so", RTLD_NOW));
  return checked(dlsym(module, name));
}

}  // namespace reclab
