#pragma once

#include <QImage>

#include "core/figure/figure.h"

namespace reclab {

/// For NaN and infinity: a green that is in none of the maps.
constexpr QRgb kNotFiniteColour = 0xff00c853;

/// A value outside `range` is clamped, and NaN counts as the lowest; a phase wraps instead.
QRgb colour_of(double value, ColourMap map, Range range);

/// One dot for each of the tile's pixels.
QImage coloured(const Tile& tile, ColourMap map, Range range);

/// The whole map as a column, with the highest value on top.
QImage colour_ramp(ColourMap map);

}  // namespace reclab
