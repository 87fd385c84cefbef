#pragma once

#include <vector>

#include "core/numerics/random.h"

namespace reclab {

/// Which samples each step trains on: one shuffle after another, cut into batches. It is a function of the
/// seed and the step, and only remembers the latest shuffle to save making it again.
class SampleOrder {
 public:
  SampleOrder(uint64_t seed, int32_t samples) : key_(seed, "sample order"), samples_(samples) {}

  std::vector<int32_t> batch(int64_t step, int64_t size) {
    std::vector<int32_t> indices;
    for (int64_t position = step * size; position < (step + 1) * size; ++position) {
      if (position / samples_ != epoch_) {
        epoch_ = position / samples_;
        shuffle_ = permutation(key_.with(epoch_), samples_);
      }
      indices.push_back(shuffle_[position % samples_]);
    }
    return indices;
  }

 private:
  RandomKey key_;
  int32_t samples_;
  int64_t epoch_ = -1;
  std::vector<int32_t> shuffle_;
};

}  // namespace reclab
