#pragma once

#include "core/config/settings.h"
#include "core/data/image_set.h"

namespace reclab {

/// For System::bind. It pins the checksum and keeps the names of the classes. It changes nothing for other
/// images.
Settings bind_images(Settings settings, Binding binding);

/// Of each class, 70% trains, 15% validates and 15% tests, unless the files have a test set of their own.
/// Other images than the run's own all validate and test.
std::shared_ptr<const ImageSet> open_own_images(const Settings& settings);

}  // namespace reclab
