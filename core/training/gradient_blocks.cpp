#include "core/training/gradient_blocks.h"

#include <algorithm>

#include "core/numerics/thread_pool.h"

namespace reclab {

// Enough blocks to share among many cores, but few enough that clearing and adding them costs little.
int GradientBlocks::count_for(int batch) { return std::min(batch, std::clamp(batch / 8, 16, 128)); }

void GradientBlocks::sum(int batch, const std::function<void(int, float*)>& add_sample,
                         std::span<float> total) {
  const int count = count_for(batch);
  blocks_.resize(count);
  parallel_for(count, [&](int64_t block) {
    blocks_[block].assign(total.size(), 0);
    const auto first_of = [&](int64_t index) { return static_cast<int>(index * batch / count); };
    for (int sample = first_of(block); sample < first_of(block + 1); ++sample)
      add_sample(sample, blocks_[block].data());
  });
  parallel_chunks(total.size(), [&](size_t begin, size_t end) {
    std::copy(&blocks_[0][begin], blocks_[0].data() + end, &total[begin]);
    for (int block = 1; block < count; ++block) {
      const float* part = blocks_[block].data();
      for (size_t i = begin; i < end; ++i) total[i] += part[i];
    }
  });
}

}  // namespace reclab
