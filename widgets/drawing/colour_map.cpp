#include "widgets/drawing/colour_map.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace reclab {
namespace {

constexpr int kLevels = 256;
using Levels = std::array<QRgb, kLevels>;

Levels through(const std::vector<QRgb>& stops) {
  Levels levels{};
  for (int level = 0; level < kLevels; ++level) {
    const double place = level * (stops.size() - 1.0) / (kLevels - 1);
    const size_t below = std::min(static_cast<size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
      return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), place - below));
    };
    levels[level] = qRgb(mix(qRed), mix(qGreen), mix(qBlue));
  }
  return levels;
}

const Levels& levels_of(ColourMap map) {
  static const Levels grey = through({0x000000, 0xffffff});
  // Ten colours of Smith and van der Walt's inferno.
  static const Levels sequential = through(
      {0x000004, 0x1b0c41, 0x4a0c6b, 0x781c6d, 0xa52c60, 0xcf4446, 0xed6925, 0xfb9b06, 0xf7d13d, 0xfcffa4});
  // A circle in lightness and blue-to-yellow, which colour-blind readers tell apart. It keeps well clear of
  // black, because black means no light.
  static const Levels cyclic =
      through({0x8c4a78, 0x6a62c8, 0x4a9cf0, 0xa2d0f4, 0xf2f2ea, 0xf4d878, 0xeaa028, 0xc4643c, 0x8c4a78});
  // From the palette's blue through white to its vermilion, equally dark at both ends.
  static const Levels diverging =
      through({0x08406e, 0x2f83bd, 0x9cc8e4, 0xf6f5f2, 0xf5b78e, 0xd5601c, 0x7a2504});
  if (map == ColourMap::Diverging) return diverging;
  return map == ColourMap::Grey ? grey : map == ColourMap::Sequential ? sequential : cyclic;
}

/// NaN gives 0.
double within_unit(double value) { return value > 0 ? std::min(value, 1.0) : 0; }

double fraction_of(double value, ColourMap map, Range range) {
  if (map != ColourMap::Cyclic) return within_unit((value - range.low) / (range.high - range.low));
  const double turns = value / (2 * std::numbers::pi) + 0.5;
  return turns - std::floor(turns);
}

QRgb dimmed(QRgb colour, double brightness) {
  return qRgb(qRed(colour) * brightness, qGreen(colour) * brightness, qBlue(colour) * brightness);
}

}  // namespace

QRgb colour_of(double value, ColourMap map, Range range) {
  return levels_of(map)[qRound(fraction_of(value, map, range) * (kLevels - 1))];
}

QImage coloured(const Tile& tile, ColourMap map, Range range) {
  QImage image(tile.width, tile.height, QImage::Format_RGB32);
  auto* dots = reinterpret_cast<QRgb*>(image.bits());
  for (int i = 0; i < tile.width * tile.height; ++i) {
    const float value = tile.values.at(i);
    if (std::isfinite(value)) {
      const QRgb colour = colour_of(value, map, range);
      dots[i] = tile.brightness.empty() ? colour : dimmed(colour, within_unit(tile.brightness.at(i)));
    } else {
      dots[i] = kNotFiniteColour;
    }
  }
  return image;
}

QImage colour_ramp(ColourMap map) {
  QImage image(1, kLevels, QImage::Format_RGB32);
  std::ranges::reverse_copy(levels_of(map), reinterpret_cast<QRgb*>(image.bits()));
  return image;
}

}  // namespace reclab
