#include "core/data/strokes.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/data/corruption.h"

// Pixel (x, y) has its centre at the point (x, y).
namespace reclab {
namespace {

constexpr int kMargin = (kImageSide - kDigitSide) / 2;
/// Where MNIST puts the centre of mass, to the nearest pixel: half a pixel past the middle of the frame.
/// A hair less, so that rounding errors do not decide where a symmetric shape goes.
constexpr float kMassCentre = kImageSide / 2.0F - 1e-3F;

/// Scales and moves points, keeping their proportions, so that the ink fills the box.
class Fit {
 public:
  Fit(const std::vector<Stroke>& strokes, float pen_width) {
    constexpr double kFar = std::numeric_limits<float>::max();
    double left = kFar, right = -kFar, top = kFar, bottom = -kFar;
    for (const Stroke& stroke : strokes) {
      for (const Point point : stroke) {
        left = std::min<double>(left, point.x);
        right = std::max<double>(right, point.x);
        top = std::min<double>(top, point.y);
        bottom = std::max<double>(bottom, point.y);
      }
    }
    middle_x_ = (left + right) / 2;
    middle_y_ = (top + bottom) / 2;
    const double extent = std::max(right - left, bottom - top);
    if (extent > 0) scale_ = std::max(kDigitSide - pen_width, 0.0F) / extent;
  }

  Point operator()(Point point) const {
    constexpr double kMiddle = (kImageSide - 1) / 2.0;
    return {static_cast<float>(kMiddle + scale_ * (point.x - middle_x_)),
            static_cast<float>(kMiddle + scale_ * (point.y - middle_y_))};
  }

 private:
  double middle_x_ = 0;
  double middle_y_ = 0;
  double scale_ = 0;
};

/// Lowers each pixel within `reach` of the segment to its squared distance from it.
void approach(Image& squared_distance, Point from, Point to, float reach) {
  const auto first = [&](float a, float b) {
    return std::max(static_cast<int>(std::min(a, b) - reach + 1), 0);
  };
  const auto last = [&](float a, float b) {
    return std::min(static_cast<int>(std::max(a, b) + reach), kImageSide - 1);
  };
  const int left = first(from.x, to.x);
  const int right = last(from.x, to.x);
  const int bottom = last(from.y, to.y);
  const float length = std::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  const Point heading =
      length > 1e-3F ? Point{(to.x - from.x) / length, (to.y - from.y) / length} : Point{1, 0};
  const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
  for (int y = first(from.y, to.y); y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      const Point offset{x - middle.x, y - middle.y};
      const float across = offset.x * heading.y - offset.y * heading.x;
      const float past_end = std::abs(offset.x * heading.x + offset.y * heading.y) - length / 2;
      // max(past_end, 0), in a form that GCC compiles without a branch.
      const float along = (past_end + std::abs(past_end)) / 2;
      const float nearest = squared_distance[y * kImageSide + x];
      squared_distance[y * kImageSide + x] = std::min(nearest, across * across + along * along);
    }
  }
}

}  // namespace

Image centred_by_mass(const Image& image) {
  std::array<float, kImageSide> column_mass{};
  std::array<float, kImageSide> column_moment{};
  for (int y = 0; y < kImageSide; ++y) {
    for (int x = 0; x < kImageSide; ++x) {
      column_mass[x] += image[y * kImageSide + x];
      column_moment[x] += y * image[y * kImageSide + x];
    }
  }
  float mass = 0;
  Point moment;
  for (int x = 0; x < kImageSide; ++x) {
    mass += column_mass[x];
    moment.x += x * column_mass[x];
    moment.y += column_moment[x];
  }
  if (mass == 0) return image;
  const auto shift = [&](float sum) {
    return std::clamp(static_cast<int>(std::lround(kMassCentre - sum / mass)), -kMargin, kMargin);
  };
  return shifted(image, shift(moment.x), shift(moment.y));
}

Image render_strokes(const std::vector<Stroke>& strokes, float pen_width) {
  const Fit fit(strokes, pen_width);
  // Brightness falls from 1 to 0 over the one pixel that straddles the pen's edge.
  const float reach = pen_width / 2 + 0.5F;
  Image image;
  image.fill(reach * reach);
  for (const Stroke& stroke : strokes) {
    if (stroke.size() == 1) approach(image, fit(stroke[0]), fit(stroke[0]), reach);
    for (size_t i = 1; i < stroke.size(); ++i) approach(image, fit(stroke[i - 1]), fit(stroke[i]), reach);
  }
  for (float& pixel : image) pixel = std::min(reach - std::sqrt(pixel), 1.0F);
  return centred_by_mass(image);
}

}  // namespace reclab
