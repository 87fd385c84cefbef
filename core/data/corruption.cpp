#include "core/data/corruption.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

namespace reclab {

const Parameter kCorruptionKind{
    .key = "corruption.kind",
    .label = TR("Corruption"),
    .initial = std::string("noise"),
    .choices = {"noise", "occlusion", "speckle", "blur", "stripes", "rotation"},
    .change = Change::Live,
    .help =
        TR("How an image is spoiled before the machine sees it: Gaussian noise, a black rectangle, pixels "
           "turned black or white, a blur, rows turned black, or a rotation.")};

const Parameter kCorruptionTraining{
    .key = "corruption.training",
    .label = TR("Train on"),
    .initial = std::string("same"),
    .choices = {"same", "range", "families"},
    .change = Change::Live,
    .help =
        TR("What spoils a training image: the same corruption as in the test, that family at any severity up "
           "to the test's, or any family that is not held out, at any severity up to a hard one.")};

const Parameter kHeldOut{
    .key = "corruption.held_out",
    .label = TR("Held out"),
    .initial = std::string("none"),
    .choices = {"noise", "occlusion", "speckle", "blur", "stripes", "rotation", "none"},
    .help = TR("The family that training on all families never sees, not even to validate.")};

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
    .help = TR(
        "At 0 the image is clean. It is the noise's standard deviation, where white is 1; the share of the "
        "pixels or rows lost; a third of the blur's width in pixels; or the rotation in right angles.")};

namespace {

enum class Family { Noise, Occlusion, Speckle, Blur, Stripes, Rotation, None };
constexpr auto kFamilies = static_cast<int>(Family::None);
constexpr std::array<double, kFamilies> kHardSeverities{0.9, 0.55, 0.6, 0.8, 0.7, 0.5};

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

void speckle(Image& image, float share, RandomKey key) {
  Image draws;
  fill_uniform(key, draws);
  for (int pixel = 0; pixel < kImagePixels; ++pixel) {
    if (draws[pixel] < share) image[pixel] = draws[pixel] < share / 2 ? 1 : 0;
  }
}

/// Blurs along x and transposes, so that twice blurs along both axes.
Image blurred_and_transposed(const Image& image, float deviation) {
  constexpr int kReach = 9;
  std::array<float, kReach + 1> taps{1};
  float total = 1;
  for (int i = 1; i <= kReach; ++i) {
    taps[i] = std::exp(-0.5F * static_cast<float>(i * i) / (deviation * deviation));
    total += 2 * taps[i];
  }
  Image result{};
  for (int x = 0; x < kImageSide; ++x) {
    for (int from = std::max(0, x - kReach); from <= std::min(kImageSide - 1, x + kReach); ++from) {
      const float tap = taps[std::abs(from - x)] / total;
      for (int y = 0; y < kImageSide; ++y) result[x * kImageSide + y] += tap * image[y * kImageSide + from];
    }
  }
  return result;
}

void drop_rows(Image& image, float share, RandomKey key) {
  const std::vector<int32_t> rows = permutation(key, kImageSide);
  for (int i = 0; i < std::lround(share * kImageSide); ++i)
    std::fill_n(image.begin() + rows[i] * kImageSide, kImageSide, 0.0F);
}

Image rotated(const Image& image, float angle) {
  constexpr float kCentre = (kImageSide - 1) / 2.0F;
  const auto at = [&](int x, int y) {
    return x < 0 || y < 0 || x >= kImageSide || y >= kImageSide ? 0 : image[y * kImageSide + x];
  };
  const std::complex<float> turn = std::polar(1.0F, angle);
  Image result;
  for (int y = 0; y < kImageSide; ++y) {
    for (int x = 0; x < kImageSide; ++x) {
      const auto from = std::complex(x - kCentre, y - kCentre) * turn + std::complex(kCentre, kCentre);
      const auto left = static_cast<int>(std::floor(from.real()));
      const auto top = static_cast<int>(std::floor(from.imag()));
      const auto along = [&](int row) {
        return std::lerp(at(left, row), at(left + 1, row), from.real() - left);
      };
      result[y * kImageSide + x] = std::lerp(along(top), along(top + 1), from.imag() - top);
    }
  }
  return result;
}

Image spoiled(Image image, Family family, double severity, RandomKey key) {
  const auto amount = static_cast<float>(severity);
  if (amount == 0) return image;
  if (family == Family::Noise) add_gaussian_noise(key, amount, image);
  if (family == Family::Occlusion) occlude(image, severity, key);
  if (family == Family::Speckle) speckle(image, amount, key);
  if (family == Family::Blur)
    image = blurred_and_transposed(blurred_and_transposed(image, 3 * amount), 3 * amount);
  if (family == Family::Stripes) drop_rows(image, amount, key);
  if (family == Family::Rotation)
    image = rotated(image, (Random(key).below(2) == 0 ? amount : -amount) * std::numbers::pi_v<float> / 2);
  for (float& pixel : image) pixel = std::clamp(pixel, 0.0F, 1.0F);
  return image;
}

}  // namespace

Image corrupt(const Image& clean, const Settings& settings, RandomKey key) {
  return spoiled(clean, settings.choice<Family>(kCorruptionKind), settings.real(kCorruptionSeverity), key);
}

Image corrupt_as_in_training(const Image& clean, const Settings& settings, RandomKey key) {
  const std::string& plan = settings.word(kCorruptionTraining);
  if (plan != "families" && settings.word(kCorruptionKind) == settings.word(kHeldOut)) {
    throw InputError(
        TR("corruption.training = %1 would train on %2, which corruption.held_out keeps out of training.")
            .arg(plan)
            .arg(settings.word(kHeldOut)));
  }
  if (plan == "same") return corrupt(clean, settings, key);
  Random random(key.with(0));
  auto family = settings.choice<Family>(kCorruptionKind);
  double hardest = settings.real(kCorruptionSeverity);
  if (plan == "families") {
    const auto held_out = settings.choice<int64_t>(kHeldOut);
    int64_t drawn = random.below(held_out == kFamilies ? kFamilies : kFamilies - 1);
    if (drawn >= held_out) ++drawn;
    family = static_cast<Family>(drawn);
    hardest = kHardSeverities.at(drawn);
  }
  return spoiled(clean, family, random.uniform() * hardest, key.with(1));
}

double hard_severity(const Settings& settings) {
  return kHardSeverities.at(settings.choice<size_t>(kCorruptionKind));
}

Text describe_corruption(const Settings& settings) {
  const double severity = settings.real(kCorruptionSeverity);
  if (severity == 0) return TR("clean");
  return std::array{TR("noise %1").arg(severity),          TR("occlusion %1%").arg(100 * severity),
                    TR("speckle %1%").arg(100 * severity), TR("blur %1 px").arg(3 * severity),
                    TR("stripes %1%").arg(100 * severity), TR("rotation %1°").arg(90 * severity)}
      .at(settings.choice<size_t>(kCorruptionKind));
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
