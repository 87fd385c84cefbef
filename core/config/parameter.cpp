#include "core/config/parameter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>

namespace reclab {
namespace {

std::string_view trimmed(std::string_view words, std::string_view padding = " \t") {
  const size_t first = words.find_first_not_of(padding);
  if (first == std::string_view::npos) return {};
  return words.substr(first, words.find_last_not_of(padding) - first + 1);
}

// from_chars, unlike strtod, ignores the locale.
template <class Number>
std::optional<Number> read_number(std::string_view words) {
  words = trimmed(words);
  Number number{};
  const auto [end, fault] = std::from_chars(words.data(), words.data() + words.size(), number);
  if (fault != std::errc() || end != words.data() + words.size()) return std::nullopt;
  return number;
}

std::optional<Integers> read_integers(std::string_view words) {
  words = trimmed(words, " \t[]");
  Integers list;
  for (size_t start = 0; start <= words.size();) {
    const size_t end = std::min(words.find(',', start), words.size());
    const auto entry = read_number<int64_t>(words.substr(start, end - start));
    if (!entry) return std::nullopt;
    list.push_back(*entry);
    start = end + 1;
  }
  return list;
}

// Other spellings of the same value: 1 for 1.0, 1e3 for 1000, 4 for [4].
Value in_type_of(const Value& model, Value value) {
  if (const auto* whole = std::get_if<int64_t>(&value)) {
    if (std::holds_alternative<double>(model)) return static_cast<double>(*whole);
    if (std::holds_alternative<Integers>(model)) return Integers{*whole};
  }
  if (const auto* real = std::get_if<double>(&value)) {
    const bool whole = *real == std::trunc(*real) && std::abs(*real) < 1e15;
    if (whole && std::holds_alternative<int64_t>(model)) return static_cast<int64_t>(*real);
  }
  return value;
}

bool accepts(const Parameter& parameter, const Value& value) {
  if (value.index() != parameter.initial.index()) return false;
  const auto in_range = [&](double number) {
    return number >= parameter.minimum && number <= parameter.maximum;
  };
  if (const auto* whole = std::get_if<int64_t>(&value)) return in_range(static_cast<double>(*whole));
  if (const auto* real = std::get_if<double>(&value)) return in_range(*real);
  if (const auto* list = std::get_if<Integers>(&value)) {
    return !list->empty() && list->size() <= parameter.longest && std::ranges::all_of(*list, in_range);
  }
  if (const auto* word = std::get_if<std::string>(&value)) {
    return parameter.is_text() || std::ranges::count(parameter.choices, *word) > 0;
  }
  return true;
}

}  // namespace

Text Parameter::domain() const {
  const auto bounded = [&](const Text& text) { return text.arg(to_string(minimum)).arg(to_string(maximum)); };
  if (std::holds_alternative<bool>(initial)) return TR("true or false");
  if (std::holds_alternative<int64_t>(initial)) return bounded(TR("a whole number from %1 to %2"));
  if (std::holds_alternative<double>(initial)) return bounded(TR("a number from %1 to %2"));
  if (std::holds_alternative<Integers>(initial)) {
    return bounded(TR("a list of 1 to %3 whole numbers from %1 to %2")).arg(longest);
  }
  if (is_text()) return is_path() ? TR("a path") : TR("text");
  return TR("one of %1").arg(fmt::format("{}", fmt::join(choices, ", ")));
}

Value Parameter::checked(Value value) const {
  value = in_type_of(initial, std::move(value));
  if (is_text()) require_utf8(to_string(value));
  if (accepts(*this, value)) {
    if (syntax != nullptr) syntax(to_string(value));
    return value;
  }
  if (std::holds_alternative<std::string>(value)) {
    throw InputError(TR("%1 must be %2, not the text \"%3\".").arg(key).arg(domain()).arg(to_string(value)));
  }
  throw InputError(TR("%1 must be %2, not %3.").arg(key).arg(domain()).arg(to_string(value)));
}

Value Parameter::parse(std::string_view typed) const {
  if (is_path()) return std::string(typed);
  if (is_text()) return checked(std::string(trimmed(typed, " \t\"'")));
  const std::string_view word = trimmed(typed, " \t\"'");
  if (word == "true" || word == "false") return checked(word == "true");
  if (std::holds_alternative<Integers>(initial)) {
    if (const auto list = read_integers(word)) return checked(*list);
  } else if (const auto number = read_number<double>(word)) {
    return checked(*number);
  }
  const auto choice = std::ranges::find_if(choices, [&](const std::string& name) {
    return std::ranges::equal(name, word,
                              [](char own, unsigned char theirs) { return own == std::tolower(theirs); });
  });
  return checked(choice != choices.end() ? *choice : std::string(word));
}

double to_number(const Value& value) {
  const auto* whole = std::get_if<int64_t>(&value);
  return whole != nullptr ? static_cast<double>(*whole) : std::get<double>(value);
}

std::vector<const Parameter*> parameters_of(const Schema& schema) {
  std::vector<const Parameter*> all;
  for (const ParameterGroup& group : schema)
    all.insert(all.end(), group.parameters.begin(), group.parameters.end());
  return all;
}

std::string to_string(const Value& value) {
  return std::visit(
      []<class Type>(const Type& held) {
        if constexpr (std::is_same_v<Type, Integers>) {
          return fmt::format("{}", fmt::join(held, ","));
        } else {
          return fmt::format("{}", held);
        }
      },
      value);
}

}  // namespace reclab
