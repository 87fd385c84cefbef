#pragma once

#include <vector>

#include "core/data/image.h"

namespace reclab {

/// Strokes of any size and position, drawn as MNIST frames its digits: fitted into 20 by 20 pixels and
/// centred by mass. `pen_width` is in pixels of the result.
Image render_strokes(const std::vector<Stroke>& strokes, float pen_width = 2.4F);

}  // namespace reclab
