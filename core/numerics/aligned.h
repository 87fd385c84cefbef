#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace reclab {

/// Starts a vector on a cache line, so that no whole-vector load straddles two.
template <class Element>
struct CacheLineAllocator {
  using value_type = Element;
  static constexpr std::align_val_t kLine{64};

  Element* allocate(size_t count) {
    return static_cast<Element*>(operator new(count * sizeof(Element), kLine));
  }
  void deallocate(Element* elements, size_t /*count*/) { operator delete(elements, kLine); }
  bool operator==(const CacheLineAllocator&) const = default;
};

template <class Scalar>
using Aligned = std::vector<Scalar, CacheLineAllocator<Scalar>>;
using AlignedFloats = Aligned<float>;

}  // namespace reclab
