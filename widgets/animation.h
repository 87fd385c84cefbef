#pragma once

#include <QImage>
#include <string>
#include <vector>

namespace reclab {

/// A looping GIF of frames of one size. Each has its own 256 colours, and no dithering.
std::string animated_gif(const std::vector<QImage>& frames, int milliseconds_each);

}  // namespace reclab
