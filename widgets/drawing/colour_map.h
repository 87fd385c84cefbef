#pragma once

#include <QImage>

#include "core/figure/figure.h"

namespace reclab {

/// For NaN and infinity: a green that is in none of the maps.
constexpr QRgb kNotFiniteColour = 0xff00c853;

/// One dot for each of the tile's pixels. Values outside `range` are clamped; a phase wraps instead.
QImage coloured(const Tile& tile, ColourMap map, Range range);

/// The whole map as a column, with the highest value on top.
QImage colour_ramp(ColourMap map);

}  // namespace reclab
