#pragma once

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

/// "MNIST", "Fashion-MNIST" or "drawn digits", for a value of data.source.
Text source_title(const std::string& source);
/// "7", or "sneaker".
Text class_name(const std::string& source, int label);

}  // namespace reclab
