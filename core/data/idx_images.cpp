#include "core/data/idx_images.h"

#include <algorithm>

namespace reclab {
namespace {

constexpr size_t kImagesHeader = 16;
constexpr size_t kLabelsHeader = 8;

size_t images_file(Split split) { return split == Split::Test ? 2 : 0; }
size_t labels_file(Split split) { return images_file(split) + 1; }

}  // namespace

IdxImages::IdxImages(const IdxDataSet& set, const std::filesystem::path& folder)
    : contents_(read_data_set(set, folder)), validation_size_(set.validation_size) {}

int IdxImages::size(Split split) const {
  if (split == Split::Validation) return validation_size_;
  const int in_file = static_cast<int>(contents_[labels_file(split)].size() - kLabelsHeader);
  return split == Split::Training ? in_file - validation_size_ : in_file;
}

Image IdxImages::image(Split split, int index) const {
  const char* bytes =
      &contents_[images_file(split)].at(kImagesHeader + place_in_file(split, index) * kImagePixels);
  Image image;
  std::transform(bytes, bytes + kImagePixels, image.begin(),
                 [](unsigned char byte) { return byte / 255.0F; });
  return image;
}

int IdxImages::label(Split split, int index) const {
  return contents_[labels_file(split)].at(kLabelsHeader + place_in_file(split, index));
}

size_t IdxImages::place_in_file(Split split, int index) const {
  return split == Split::Validation ? size(Split::Training) + index : index;
}

}  // namespace reclab
