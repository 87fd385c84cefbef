#pragma once

#include <filesystem>
#include <memory>

#include "core/config/settings.h"
#include "core/data/image.h"

namespace reclab {

extern const Parameter kDataSource;
extern const Parameter kDataPath;

enum class Split { Training, Validation, Test };

/// Labelled images in three splits that never overlap. Safe to read from many threads.
class ImageSet {
 public:
  virtual ~ImageSet() = default;
  [[nodiscard]] virtual int size(Split split) const = 0;
  [[nodiscard]] virtual Image image(Split split, int index) const = 0;
  [[nodiscard]] virtual int label(Split split, int index) const = 0;
};

/// The images that data.source and data.path name, loaded once for each process. Throws InputError,
/// saying how to get them, when they are missing, damaged or another data set.
std::shared_ptr<const ImageSet> open_image_set(const Settings& settings);

/// "MNIST", "Fashion-MNIST", "drawn digits", or the name of the user's own.
Text source_title(const Settings& settings);
/// A PNG or a JPEG, framed as the images that a model has been trained on are. Throws InputError.
Image image_like_those_of(const Settings& trained, const std::filesystem::path& picture);

/// "7", or "sneaker".
Text class_name(const Settings& settings, int label);

}  // namespace reclab
