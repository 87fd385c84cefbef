#pragma once

// What one cell of a user's table means.

#include <optional>
#include <string>
#include <string_view>

namespace reclab {

/// Without the spaces, of any kind, around it.
std::string_view stripped(std::string_view cell);
/// In lower case, as far as it is ASCII.
std::string lower_case(std::string_view words);

/// Blank, NA, NaN, #N/A and their like.
bool is_missing(std::string_view cell);

/// In the order of data.decimal's choices.
enum class DecimalMark { Unknown, Point, Comma };

/// A finite number, whose thousands may be set apart by spaces, apostrophes or the other mark. Under an
/// unknown mark, 1.234 and 1,234 are none, because each has two readings.
std::optional<double> read_number(std::string_view cell, DecimalMark mark);
inline bool is_number(std::string_view cell) {
  return read_number(cell, DecimalMark::Point) || read_number(cell, DecimalMark::Comma);
}
/// The only mark under which the cell is a number, if there is just one.
DecimalMark mark_shown_by(std::string_view cell);

}  // namespace reclab
