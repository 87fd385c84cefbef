#pragma once

#include <filesystem>
#include <string>
#include <vector>
#include "core/data/image.h"
#include "core/text/text.h"

namespace reclab {

/// The user's own images, as they are in their files.
struct LabelledImages {
  using Bytes = std::array<uint8_t, kImagePixels>;

  std::vector<Bytes> images;
  std::vector<int> labels;
  std::vector<std::string> classes;
  size_t tested = 0;  ///< So many of the last came from files that are named as a test set.
  std::string checksum;
  std::vector<Text> notes;
};

/// A folder with a subfolder of PNG or JPEG files for each class, a folder with one or two IDX pairs, or
/// either file of an IDX pair. The last few are remembered while their files stay the same. Throws
/// InputError.
std::shared_ptr<const LabelledImages> read_labelled_images(const std::filesystem::path& path);

}  // namespace reclab
