#pragma once

#include <vector>

#include "core/numerics/aligned.h"
#include "core/numerics/dense.h"

namespace reclab::sequence {

/// The buffers of one rollout, in memory that belongs to the calling thread and outlasts them, so that no
/// step allocates. A thread may have one such set at a time, and it begins with whatever the last one left.
template <class Scalar>
class Arena {
 public:
  void reserve(Scalar*& buffer, size_t count) {
    offsets_.emplace_back(&buffer, size_);
    size_ += (count + kRowPadding - 1) / kRowPadding * kRowPadding;
  }

  /// Points the buffers at their places, and returns how many bytes they take.
  size_t place() {
    thread_local Aligned<Scalar> storage;
    // One long sequence must not hold its memory for the rest of the process.
    if (storage.size() < size_ || storage.size() > 4 * size_ + (1 << 24)) {
      storage = Aligned<Scalar>();
      storage.resize(size_);
    }
    for (const auto& [buffer, offset] : offsets_) *buffer = storage.data() + offset;
    return size_ * sizeof(Scalar);
  }

 private:
  std::vector<std::pair<Scalar**, size_t>> offsets_;
  size_t size_ = 0;
};

}  // namespace reclab::sequence
