#include "core/data/corruption.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace reclab {

const Parameter kCorruptionKind{
    .key = "corruption.kind",
    .label = TR("Corruption"),
    .initial = std::string("noise"),
    .choices = {"noise", "occlusion"},
    .change = Change::Live,
    .help = TR("How an image is spoiled before the machine sees it: Gaussian noise on every pixel, or one "
               "black rectangle at a random place.")};

const Parameter kShift{.key = "data.shift",
                       .label = TR("Random shift"),
                       .initial = 0,
                       .minimum = 0,
                       .maximum = 4,
                       .unit = TR("px"),
                       .help = TR("Each training image is moved by up to this many pixels along each axis.")};

const Parameter kCorruptionSeverity{
    .key = "corruption.severity",
    .label = TR("Severity"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 1,
    .change = Change::Live,
    .help = TR("The standard deviation of the noise, where white is 1, or the share of the image that the "
               "rectangle hides. At 0 the image is clean.")};

namespace {

bool is_noise(const Settings& settings) { return settings.word(kCorruptionKind) == "noise"; }

/// The short and the long side, at most two pixels apart, whose product is nearest to `area`.
std::pair<int, int> near_square(double area) {
  std::pair best(0, 0);
  for (int side = 1; side <= kImageSide; ++side) {
    for (int longer = side; longer <= std::min(side + 2, kImageSide); ++longer) {
      if (std::abs(side * longer - area) < std::abs(best.first * best.second - area)) best = {side, longer};
    }
  }
  return best;
}

void occlude(Image& image, double share, RandomKey key) {
  Random random(key);
  auto [width, height] = near_square(share * kImagePixels);
  if (random.below(2) == 1) std::swap(width, height);
  const int64_t left = random.below(kImageSide - width + 1);
  const int64_t top = random.below(kImageSide - height + 1);
  for (int64_t y = top; y < top + height; ++y)
    std::fill_n(image.begin() + y * kImageSide + left, width, 0.0F);
}

}  // namespace

Image corrupt(const Image& clean, const Settings& settings, RandomKey key) {
  const double severity = settings.real(kCorruptionSeverity);
  Image image = clean;
  if (severity == 0) return image;
  if (is_noise(settings)) {
    add_gaussian_noise(key, static_cast<float>(severity), image);
    for (float& pixel : image) pixel = std::clamp(pixel, 0.0F, 1.0F);
  } else {
    occlude(image, severity, key);
  }
  return image;
}

Text describe_corruption(const Settings& settings) {
  const double severity = settings.real(kCorruptionSeverity);
  if (severity == 0) return TR("clean");
  return is_noise(settings) ? TR("noise %1").arg(severity) : TR("occlusion %1%").arg(100 * severity);
}

Image shifted(const Image& image, int right, int down) {
  Image moved{};
  for (int y = std::max(down, 0); y < kImageSide + std::min(down, 0); ++y) {
    for (int x = std::max(right, 0); x < kImageSide + std::min(right, 0); ++x) {
      moved[y * kImageSide + x] = image[(y - down) * kImageSide + x - right];
    }
  }
  return moved;
}

Image randomly_shifted(const Image& image, int64_t most, RandomKey key) {
  Random random(key);
  const auto right = static_cast<int>(random.below(2 * most + 1) - most);
  return shifted(image, right, static_cast<int>(random.below(2 * most + 1) - most));
}

}  // namespace reclab
