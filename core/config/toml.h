#pragma once

#include <toml++/toml.h>

#include <cmath>

#include "core/config/experiment.h"

// Reading and writing TOML, for experiments and studies. Complaints are InputErrors that name `origin` and
// the line.
namespace reclab {

toml::table parse_toml(std::string_view text, const std::string& origin);

/// Runs `read`, and adds the node's line to any complaint.
template <class Read>
auto at_line_of(const toml::node& node, const std::string& origin, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(TR("%1, line %2: %3").arg(origin).arg(node.source().begin.line).arg(error.message()));
  }
}

/// The text, number or flag under `key`, if there is one.
template <class Type>
std::optional<Type> field(const toml::table& table, const std::string& key, const std::string& origin) {
  const toml::node* node = table.get(key);
  if (node == nullptr) return std::nullopt;
  return at_line_of(*node, origin, [&] {
    const auto* real = node->as_floating_point();
    if (auto value = node->value<Type>(); value && (real == nullptr || !std::isnan(real->get())))
      return value;
    if (std::is_same_v<Type, bool>) throw InputError(TR("%1 must be true or false.").arg(key));
    const bool number = std::is_same_v<Type, double>;
    throw InputError((number ? TR("%1 must be a number.") : TR("%1 must be text in quotes.")).arg(key));
  });
}

/// `place` is what the table is: "a check".
void require_known_keys(const toml::table& table, const std::vector<std::string>& keys, const Text& place,
                        const std::string& origin);

/// The node as a value in the parameter's domain.
Value read_value(const toml::node& node, const Parameter& parameter, const std::string& origin);

/// Sets the parameter called `key`, or every one in the section of that name, and returns those that it set.
std::vector<const Parameter*> read_settings(const std::string& key, const toml::node& node,
                                            const std::string& origin, Settings& settings);

/// parse_experiment on a parsed table, over `start` in place of the defaults.
Experiment read_experiment(toml::table table, const std::string& origin, const SchemaLookup& lookup,
                           const Settings* start = nullptr);

std::string toml_literal(const Value& value);
inline std::string toml_line(const std::string& key, const Value& value) {
  return key + " = " + toml_literal(value) + "\n";
}

}  // namespace reclab
