#pragma once

#include <string>

#include "core/figure/figure.h"

// The numbers behind a figure, in English and with a point as the decimal mark in any locale.
namespace reclab {

/// Quoted where it must be, and never a formula.
std::string csv_cell(const Text& text);

/// One long table, with a row for each point of a series, each cell of a heat map and each pixel of a tile.
/// A point fills x and y, and low and high if it has an interval; an arrow is two points. A cell or a pixel
/// fills x, y and value. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string to_csv(const Figure& figure);

/// The figure's own structure, with each image and heat map as a list of rows. NaN and infinity become null.
std::string to_json(const Figure& figure);

}  // namespace reclab
