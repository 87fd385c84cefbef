#include "core/tables/cells.h"
#include <algorithm>
#include <array>

namespace reclab {

namespace {

constexpr std::array<std::string_view, 5> kSpaces{" ", "\t", "\u00a0", "\u202f", "\u2009"};

std::optional<double> plain_number(std::string_view digits) {
  double number = 0;
  return read_plain_number(digits, number) ? std::optional(number) : std::nullopt;
}

bool skip(std::string_view& rest, std::string_view start) {
  if (!rest.starts_with(start)) return false;
  rest.remove_prefix(start.size());
  return true;
}

std::optional<double> spelled_number(std::string_view rest, char decimal, std::string_view other) {
  std::string plain = skip(rest, "-") || skip(rest, "−") ? "-" : "";
  if (plain.empty()) skip(rest, "+");
  // A spreadsheet saves a number as it shows it.
  for (const std::string_view sign : {"%", "$", "€", "£"}) {
    if (!skip(rest, sign) && rest.ends_with(sign)) rest.remove_suffix(sign.size());
  }
  rest = stripped(rest);
  const auto take_digits = [&] {
    const size_t count = std::min(rest.find_first_not_of("0123456789"), rest.size());
    plain += rest.substr(0, count);
    rest.remove_prefix(count);
    return count;
  };
  const auto skip_separator = [&] {
    return skip(rest, other) || skip(rest, "'") || skip(rest, "’") ||
           std::ranges::any_of(kSpaces, [&](std::string_view space) { return skip(rest, space); });
  };
  const bool leading_zero = rest.starts_with('0');
  const size_t first_group = take_digits();
  while (skip_separator()) {
    if (leading_zero || first_group == 0 || first_group > 3 || take_digits() != 3) return std::nullopt;
  }
  if (skip(rest, {&decimal, 1})) {
    plain += '.';
    take_digits();
  }
  if (!rest.empty() && rest.front() != 'e' && rest.front() != 'E') return std::nullopt;
  return plain_number(plain.append(rest));
}

}  // namespace

std::string_view stripped(std::string_view cell) {
  const auto is_plain = [](char letter) { return letter > ' '; };
  for (size_t before = 0;
       !cell.empty() && before != cell.size() && (!is_plain(cell.front()) || !is_plain(cell.back()));) {
    before = cell.size();
    for (const std::string_view space : kSpaces) {
      skip(cell, space);
      if (cell.ends_with(space)) cell.remove_suffix(space.size());
    }
  }
  return cell;
}

std::string lower_case(std::string_view words) {
  std::string lower(words);
  for (char& letter : lower)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

bool is_missing(std::string_view cell) {
  constexpr std::array<std::string_view, 17> kSpellings{"",     "na",  "n/a",  "n.a.", "#n/a", "#nv",
                                                        "<na>", "nan", "-nan", "nat",  "null", "none",
                                                        "-",    "--",  "–",    "?",    "."};
  return cell.size() <= 4 && std::ranges::count(kSpellings, lower_case(cell)) > 0;
}

std::optional<double> read_number(std::string_view cell, DecimalMark mark) {
  if (mark == DecimalMark::Comma) return spelled_number(cell, ',', ".");
  if (mark == DecimalMark::Point) {
    const std::optional<double> plain = plain_number(cell);
    return plain ? plain : spelled_number(cell, '.', ",");
  }
  const auto by_point = read_number(cell, DecimalMark::Point);
  const auto by_comma = read_number(cell, DecimalMark::Comma);
  if (by_point && by_comma && by_point != by_comma) return std::nullopt;
  return by_point ? by_point : by_comma;
}

DecimalMark mark_shown_by(std::string_view cell) {
  const bool by_point = read_number(cell, DecimalMark::Point).has_value();
  if (by_point == read_number(cell, DecimalMark::Comma).has_value()) return DecimalMark::Unknown;
  return by_point ? DecimalMark::Point : DecimalMark::Comma;
}

}  // namespace reclab
