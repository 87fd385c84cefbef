#pragma once

#include <vector>

#include "core/data/image.h"

namespace reclab {

/// The box that MNIST fits a digit into.
constexpr int kDigitSide = 20;

/// Moves a digit by whole pixels, as MNIST does, and never so far that ink leaves the frame.
Image centred_by_mass(const Image& image);

/// Strokes of any size and position, drawn as MNIST frames its digits: fitted into 20 by 20 pixels and
/// centred by mass. `pen_width` is in pixels of the result.
Image render_strokes(const std::vector<Stroke>& strokes, float pen_width = 2.4F);

}  // namespace reclab
