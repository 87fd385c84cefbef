#include "core/store/hdf5_heaps.h"

#include <cstdint>
#include <cstring>
#include <set>

// The layout is that of "Global Heap" in the HDF5 file format specification, with lengths of eight bytes.
namespace reclab::hdf5 {
namespace {

constexpr std::string_view kSignature{"GCOL\1", 5};
/// Of a heap, and of each object in it. Both end in a length.
constexpr size_t kHeader = 16;

template <class Number>
Number number_at(std::string_view bytes, size_t at) {
  Number number = 0;
  std::memcpy(&number, &bytes[at], sizeof number);
  return number;
}

bool holds_together(std::string_view objects) {
  std::set<uint16_t> indices;
  while (objects.size() >= kHeader) {
    const auto index = number_at<uint16_t>(objects, 0);
    const auto length = number_at<uint64_t>(objects, 8);
    // Object 0 is the free space at the end, and its length includes its header.
    if (index == 0) return length == objects.size();
    if (length > objects.size() - kHeader || !indices.insert(index).second) return false;
    objects.remove_prefix(std::min<size_t>(objects.size(), kHeader + (length + 7) / 8 * 8));
  }
  return true;
}

}  // namespace

bool has_sound_heaps(std::string_view bytes) {
  while (const auto* found = static_cast<const char*>(
             memmem(bytes.data(), bytes.size(), kSignature.data(), kSignature.size()))) {
    bytes.remove_prefix(found - bytes.data());
    const uint64_t length = bytes.size() < kHeader ? 0 : number_at<uint64_t>(bytes, 8);
    if (length < kHeader || length > bytes.size() || !holds_together(bytes.substr(kHeader, length - kHeader)))
      return false;
    bytes.remove_prefix(length);
  }
  return true;
}

}  // namespace reclab::hdf5
