#pragma once

#include "core/data/decoders.h"
#include "core/data/image.h"

namespace reclab {

constexpr uintmax_t kMostPictureBytes = 64'000'000;

/// Inverts ink on paper, whose border is light and lighter than the rest. Returns whether it did.
bool make_light_on_dark(Picture& picture);
/// The whole picture in the frame, in its own proportions.
Image as_image(const Picture& picture);
/// Light on dark, with its ink framed as MNIST frames its digits.
Image as_digit(Picture picture);

/// A PNG or a JPEG. Throws InputError.
Picture read_picture(const std::filesystem::path& path);

}  // namespace reclab
