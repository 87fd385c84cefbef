#pragma once

#include <array>
#include <vector>

namespace reclab {

constexpr int kImageSide = 28;
constexpr int kImagePixels = kImageSide * kImageSide;
constexpr int kClasses = 10;

/// Brightness from 0 to 1, row-major, top row first.
using Image = std::array<float, kImagePixels>;

/// x runs right and y runs down.
struct Point {
  float x = 0;
  float y = 0;
  bool operator==(const Point&) const = default;
};

/// The path of a pen from touching down to lifting.
using Stroke = std::vector<Point>;

}  // namespace reclab
