#include "core/data/pictures.h"
#include <algorithm>
#include <cmath>
#include <numeric>
#include "core/analysis/quantile.h"
#include "core/data/strokes.h"
#include "core/files/files.h"

namespace reclab {

namespace {

struct Region {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

double border_median(const Picture& picture) {
  std::vector<float> border;
  border.reserve(2 * (picture.width + picture.height));
  for (int x = 0; x < picture.width; ++x)
    border.insert(border.end(),
                  {picture.pixels[x], picture.pixels[(picture.height - 1) * picture.width + x]});
  for (int y = 0; y < picture.height; ++y)
    border.insert(border.end(),
                  {picture.pixels[y * picture.width], picture.pixels[(y + 1) * picture.width - 1]});
  return quantile(std::move(border), 0.5);
}

/// `region` in the middle of the frame, with its longer side `side` pixels long.
Image framed(const Picture& picture, Region region, int side) {
  const double zoom =
      static_cast<double>(side) / std::max(region.right - region.left, region.bottom - region.top);
  const auto spread = [&](int pixel, int first, int end, const auto& add) {
    const double from = kImageSide / 2.0 + zoom * (pixel - (first + end) / 2.0);
    for (int to = std::max(0, static_cast<int>(from)); to < std::min<double>(kImageSide, from + zoom); ++to)
      add(to, std::min(to + 1.0, from + zoom) - std::max<double>(to, from));
  };
  Image image{};
  for (int y = region.top; y < region.bottom; ++y) {
    std::array<double, kImageSide> line{};
    for (int x = region.left; x < region.right; ++x)
      spread(x, region.left, region.right,
             [&](int to, double share) { line[to] += share * picture.pixels[y * picture.width + x]; });
    spread(y, region.top, region.bottom, [&](int to, double share) {
      for (int x = 0; x < kImageSide; ++x) image[to * kImageSide + x] += static_cast<float>(share * line[x]);
    });
  }
  return image;
}

}  // namespace

bool make_light_on_dark(Picture& picture) {
  const double mean = std::reduce(picture.pixels.begin(), picture.pixels.end(), 0.0) /
                      static_cast<double>(picture.pixels.size());
  const auto [darkest, lightest] = std::ranges::minmax(picture.pixels);
  const double border = border_median(picture);
  if (border <= (darkest + lightest) / 2 || border <= mean - 0.05) return false;
  for (float& pixel : picture.pixels) pixel = 1 - pixel;
  return true;
}

Image as_image(const Picture& picture) {
  if (picture.width != kImageSide || picture.height != kImageSide)
    return framed(picture, {0, 0, picture.width, picture.height}, kImageSide);
  Image image;
  std::ranges::copy(picture.pixels, image.begin());
  return image;
}

Image as_digit(Picture picture) {
  make_light_on_dark(picture);
  // Paper is never quite black once inverted, nor evenly lit.
  const auto paper = static_cast<float>(border_median(picture));
  const float contrast = std::ranges::max(picture.pixels) - paper;
  if (contrast < 0.05F) throw InputError(TR("The picture is blank."));
  Region ink{picture.width, picture.height, 0, 0};
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      float& pixel = picture.pixels[y * picture.width + x];
      pixel = std::clamp(((pixel - paper) / contrast - 0.15F) / 0.75F, 0.0F, 1.0F);
      if (pixel > 0.3F)
        ink = {std::min(ink.left, x), std::min(ink.top, y), std::max(ink.right, x + 1),
               std::max(ink.bottom, y + 1)};
    }
  }
  Image image = framed(picture, ink, kDigitSide);
  // A thin pen's line covers only a part of a pixel.
  const float brightest = std::ranges::max(image);
  for (float& pixel : image) pixel /= brightest;
  return centred_by_mass(image);
}

Picture read_picture(const std::filesystem::path& path) {
  return decoders().picture(read_file(path, kMostPictureBytes), path.filename().string());
}

}  // namespace reclab
