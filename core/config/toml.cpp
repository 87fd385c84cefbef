#include "core/config/toml.h"

#include <algorithm>
#include <sstream>

#include "core/text/spelling.h"

namespace reclab {
namespace {

Value value_of(const toml::node& node, const Parameter& parameter) {
  // A quoted number means the number.
  if (const auto words = node.value_exact<std::string>()) return parameter.parse(*words);
  if (const auto flag = node.value_exact<bool>()) return *flag;
  if (const auto whole = node.value_exact<int64_t>()) return *whole;
  if (const auto real = node.value_exact<double>()) return *real;
  if (!node.is_array() || !node.is_homogeneous<int64_t>()) {
    throw InputError(TR("%1 must be %2.").arg(parameter.key).arg(parameter.domain()));
  }
  Integers list;
  for (const toml::node& entry : *node.as_array()) list.push_back(entry.value_or(int64_t{0}));
  return list;
}

}  // namespace

toml::table parse_toml(std::string_view text, const std::string& origin) {
  // toml++ recurses once for each part of a dotted key, with no limit of its own.
  constexpr int kMostDots = 10'000;
  if (std::ranges::count(text, '.') > kMostDots) {
    throw InputError(
        TR("%1 is too large for settings: it holds more than %2 dots.").arg(origin).arg(kMostDots));
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError(TR("%1, line %2: this is not valid TOML. %3")
                         .arg(origin)
                         .arg(error.source().begin.line)
                         .arg(std::string(error.description())));
  }
}

void require_known_keys(const toml::table& table, const std::vector<std::string>& keys, const Text& place,
                        const std::string& origin) {
  for (const auto& entry : table) {
    const std::string key(entry.first);
    at_line_of(entry.second, origin, [&] {
      if (std::ranges::count(keys, key) > 0) return;
      throw InputError(with_suggestion(TR("Unknown key \"%1\" in %2.").arg(key).arg(place), key, keys));
    });
  }
}

Value read_value(const toml::node& node, const Parameter& parameter, const std::string& origin) {
  return at_line_of(node, origin, [&] { return parameter.checked(value_of(node, parameter)); });
}

std::vector<const Parameter*> read_settings(const std::string& key, const toml::node& node,
                                            const std::string& origin, Settings& settings) {
  // No parameter has a longer key, so there is no need to go deeper.
  constexpr size_t kLongestKey = 100;
  if (const toml::table* section = node.as_table(); section != nullptr && key.size() <= kLongestKey) {
    std::vector<const Parameter*> named;
    for (const auto& [name, entry] : *section) {
      std::ranges::copy(read_settings(key + "." + std::string(name), entry, origin, settings),
                        std::back_inserter(named));
    }
    return named;
  }
  const Parameter* parameter = at_line_of(node, origin, [&] { return &settings.parameter(key); });
  settings.set(*parameter, read_value(node, *parameter, origin));
  return {parameter};
}

// toml++ would write 0.3 as 0.29999999999999999, so it only quotes the strings.
std::string toml_literal(const Value& value) {
  if (std::holds_alternative<Integers>(value)) return "[" + to_string(value) + "]";
  if (const auto* real = std::get_if<double>(&value)) {
    // Without a point, TOML would take a whole number for an integer.
    const std::string digits = to_string(*real);
    return digits.find_first_not_of("-0123456789") == std::string::npos ? digits + ".0" : digits;
  }
  if (!std::holds_alternative<std::string>(value)) return to_string(value);
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value(to_string(value)), toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

}  // namespace reclab
