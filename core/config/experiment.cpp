#include "core/config/experiment.h"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/text/spelling.h"

namespace reclab {
namespace {

/// Runs `read`, and adds the node's line to any complaint.
template <class Read>
auto at_line_of(const toml::node& node, const std::string& origin, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(TR("%1, line %2: %3").arg(origin).arg(node.source().begin.line).arg(error.message()));
  }
}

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

void read_setting(const std::string& key, const toml::node& node, const std::string& origin,
                  Settings& settings) {
  // No parameter has a longer key, so there is no need to go deeper.
  constexpr size_t kLongestKey = 100;
  if (const toml::table* section = node.as_table(); section != nullptr && key.size() <= kLongestKey) {
    for (const auto& [name, entry] : *section)
      read_setting(key + "." + std::string(name), entry, origin, settings);
    return;
  }
  at_line_of(node, origin, [&] {
    const Parameter& parameter = settings.parameter(key);
    settings.set(parameter, value_of(node, parameter));
  });
}

template <class Type>
std::optional<Type> field(const toml::table& table, const std::string& key, const std::string& origin) {
  const toml::node* node = table.get(key);
  if (node == nullptr) return std::nullopt;
  return at_line_of(*node, origin, [&] {
    const auto* real = node->as_floating_point();
    if (auto value = node->value<Type>(); value && (real == nullptr || !std::isnan(real->get())))
      return value;
    const bool number = std::is_same_v<Type, double>;
    throw InputError((number ? TR("%1 must be a number.") : TR("%1 must be text in quotes.")).arg(key));
  });
}

Check read_check(const toml::table& table, const std::string& origin) {
  const std::vector<std::string> keys{"name", "predicted", "metric", "minus", "at_least", "at_most"};
  for (const auto& entry : table) {
    const std::string key(entry.first);
    at_line_of(entry.second, origin, [&] {
      if (std::ranges::count(keys, key) > 0) return;
      throw InputError(with_suggestion(TR("Unknown key \"%1\" in a check.").arg(key), key, keys));
    });
  }
  const auto words = [&](const char* key) { return field<std::string>(table, key, origin).value_or(""); };
  Check check{words("name"),
              words("predicted"),
              words("metric"),
              words("minus"),
              field<double>(table, "at_least", origin),
              field<double>(table, "at_most", origin)};
  at_line_of(table, origin, [&] {
    if (!check.name.empty() && !check.metric.empty() && (check.at_least || check.at_most)) return;
    throw InputError(TR("A check needs a name, a metric, and at_least or at_most."));
  });
  return check;
}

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

}  // namespace

std::optional<double> Check::measure(const Metrics& metrics) const {
  if (!metrics.contains(metric) || (!minus.empty() && !metrics.contains(minus))) return std::nullopt;
  return metrics.at(metric) - (minus.empty() ? 0 : metrics.at(minus));
}

bool Check::holds(double measured) const {
  return measured >= at_least.value_or(measured) && measured <= at_most.value_or(measured);
}

Text Check::rule() const {
  const std::string quantity = minus.empty() ? metric : metric + " − " + minus;
  if (at_least && at_most) return TR("%1 from %2 to %3").arg(quantity).arg(*at_least).arg(*at_most);
  return at_least ? TR("%1 ≥ %2").arg(quantity).arg(*at_least) : TR("%1 ≤ %2").arg(quantity).arg(*at_most);
}

Experiment parse_experiment(std::string_view toml_text, const std::string& origin,
                            const SchemaLookup& lookup) {
  toml::table table = parse_toml(toml_text, origin);
  const auto take = [&](const char* key, const std::string& otherwise) {
    std::string words = field<std::string>(table, key, origin).value_or(otherwise);
    table.erase(key);
    return words;
  };
  const toml::node* system_node = table.get("system");
  if (system_node == nullptr) {
    throw InputError(
        TR("%1 names no system. Begin it with a line such as: system = \"photonic\"").arg(origin));
  }
  const std::string system = *field<std::string>(table, "system", origin);
  const Schema* schema = at_line_of(*system_node, origin, [&] { return &lookup(system); });
  table.erase("system");
  const std::string name = take("name", std::filesystem::path(origin).filename().string());
  require_utf8(name);
  Experiment experiment{name, system, take("title", name), take("question", ""), Settings(*schema)};
  for (const auto& [key, node] : table) {
    if (key == "checks" && node.is_array_of_tables()) {
      for (const toml::node& check : *node.as_array())
        experiment.checks.push_back(read_check(*check.as_table(), origin));
    } else if (key == "checks") {
      at_line_of(node, origin, [] { throw InputError(TR("Begin each check with the line [[checks]].")); });
    } else {
      read_setting(std::string(key), node, origin, experiment.settings);
    }
  }
  return experiment;
}

std::string to_toml(const Experiment& experiment) {
  const auto line = [](const std::string& key, const Value& value) {
    return key + " = " + toml_literal(value) + "\n";
  };
  std::string text = line("name", experiment.name) + line("system", experiment.system) +
                     line("title", experiment.title) + line("question", experiment.question);
  std::map<std::string, std::string> sections;
  for (const Parameter* parameter : parameters_of(experiment.settings.schema())) {
    const size_t dot = parameter->key.rfind('.');
    sections[parameter->key.substr(0, dot)] +=
        line(parameter->key.substr(dot + 1), experiment.settings.value(*parameter));
  }
  for (const auto& [section, lines] : sections)
    text.append("\n[").append(section).append("]\n").append(lines);
  for (const Check& check : experiment.checks) {
    text += "\n[[checks]]\n" + line("name", check.name) + line("predicted", check.predicted) +
            line("metric", check.metric);
    if (!check.minus.empty()) text += line("minus", check.minus);
    if (check.at_least) text += line("at_least", *check.at_least);
    if (check.at_most) text += line("at_most", *check.at_most);
  }
  return text;
}

}  // namespace reclab
