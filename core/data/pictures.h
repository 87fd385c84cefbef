#pragma once

#include "core/data/decoders.h"
#include "core/data/image.h"

namespace reclab {

constexpr uintmax_t kMostPictureBytes = 64'000'000;

/// Whether its border is light, and lighter than the rest: ink on paper.
bool is_dark_on_light(const Picture& picture);
/// The whole picture in the frame, light on dark and in its own proportions.
Image as_image(Picture picture);
/// Light on dark, with its ink framed as MNIST frames its digits.
Image as_digit(Picture picture);

/// A PNG or a JPEG. Throws InputError.
Picture read_picture(const std::filesystem::path& path);

}  // namespace reclab
