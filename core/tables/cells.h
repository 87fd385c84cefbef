#pragma once

// What one cell of a user's table means.

#include <charconv>
#include <cmath>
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

/// As a program writes it, and finite.
inline bool read_plain_number(std::string_view cell, double& number) {
  const auto [end, fault] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
  return fault == std::errc() && end == cell.data() + cell.size() && std::isfinite(number);
}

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
