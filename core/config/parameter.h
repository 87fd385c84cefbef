#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/text/text.h"

namespace reclab {

using Integers = std::vector<int64_t>;
using Value = std::variant<bool, int64_t, double, std::string, Integers>;

/// When a parameter may take a new value.
enum class Change {
  Never,       ///< It shapes the model or the training plan.
  WhenFrozen,  ///< A trained model may be evaluated with another value.
  Live,        ///< As WhenFrozen, and also between two training steps.
};

/// The one declaration of a setting. Forms, files, flags and the reference page all come from it.
struct Parameter {
  std::string key;
  Text label;
  Value initial;       ///< The default, which also fixes the type.
  double minimum = 0;  ///< Of a number, or of each number in a list.
  double maximum = 0;
  bool logarithmic = false;  ///< How a slider spaces the range, whose minimum is then above 0.
  bool curved = false;       ///< Or a slider gives more room to the low end of a range that starts at 0.
  size_t longest = 0;        ///< Entries in a list, which is never empty.
  std::vector<std::string> choices;  ///< A string with neither choices nor a syntax is a path.
  /// Throws InputError, with the place, for text that it cannot read.
  void (*syntax)(const std::string&) = nullptr;
  const Parameter* above = nullptr;  ///< Its value must exceed that one's,
  bool or_equal = false;             ///< or need only reach it.
  Text unit;
  Change change = Change::Never;
  Text help;

  [[nodiscard]] bool is_text() const {
    return std::holds_alternative<std::string>(initial) && choices.empty();
  }
  [[nodiscard]] bool is_path() const { return is_text() && syntax == nullptr; }
  /// The values it accepts, in words: "a whole number from 1 to 32".
  [[nodiscard]] Text domain() const;
  /// `value` in this parameter's type. Throws InputError when it is outside the domain.
  [[nodiscard]] Value checked(Value value) const;
  /// Reads a value as it is typed after `--set KEY=`, and checks it.
  [[nodiscard]] Value parse(std::string_view typed) const;
};

/// The syntax of a parameter that takes any words.
inline void any_text(const std::string& /*words*/) {}

inline bool is_among(const Parameter& parameter, std::initializer_list<const Parameter*> others) {
  return std::ranges::count(others, &parameter) > 0;
}

/// A value as a user would type it; Parameter::parse reads it back exactly.
std::string to_string(const Value& value);

/// Of a whole or a real number.
double to_number(const Value& value);

struct ParameterGroup {
  Text title;
  std::vector<const Parameter*> parameters;
};

/// All that one system can be told.
using Schema = std::vector<ParameterGroup>;

/// Group after group.
std::vector<const Parameter*> parameters_of(const Schema& schema);

}  // namespace reclab
