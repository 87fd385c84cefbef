#pragma once

#include <string_view>

namespace reclab::hdf5 {

/// Whether every heap in a file holds together. HDF5 keeps text in these, gives them no checksum, and in
/// version 1.10 follows a wrong length in one out of its buffer.
bool has_sound_heaps(std::string_view bytes);

}  // namespace reclab::hdf5
