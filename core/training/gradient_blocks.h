#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/numerics/aligned.h"

namespace reclab {

/// Sums per-sample gradients on every core. A batch is cut into blocks by its size alone, and the blocks are
/// added in order, so the bits never depend on the number of threads.
class GradientBlocks {
 public:
  static int count_for(int batch);
  /// Calls add_sample(i, gradient) for each sample, which adds to `gradient`, and writes the total.
  void sum(int batch, const std::function<void(int, float*)>& add_sample, std::span<float> total);

 private:
  std::vector<AlignedFloats> blocks_;
};

}  // namespace reclab
