#pragma once

#include <cstring>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/config/settings.h"

namespace reclab {

/// Orders "2" before "16".
struct NaturalOrder {
  bool operator()(const std::string& a, const std::string& b) const {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  }
};

/// Measurements by dotted path, such as "accuracy_by_recurrence.8".
using Metrics = std::map<std::string, double, NaturalOrder>;

/// A prediction stated before a run, and the rule that decides it.
struct Check {
  std::string name;
  std::string predicted;
  std::string metric;
  std::string minus;  ///< If set, the rule applies to `metric` minus this other metric.
  std::optional<double> at_least;
  std::optional<double> at_most;

  /// Empty when the run did not measure what the rule needs.
  [[nodiscard]] std::optional<double> measure(const Metrics& metrics) const;
  /// False for NaN.
  [[nodiscard]] bool holds(double measured) const;
  [[nodiscard]] Text rule() const;
};

/// A question for one system: what a preset, a user's TOML file and a run's /config all hold.
struct Experiment {
  std::string name;
  std::string system;
  std::string title;
  std::string question;
  Settings settings;
  std::vector<Check> checks;
};

/// Finds a system's schema by name, or throws InputError.
using SchemaLookup = std::function<const Schema&(const std::string& system)>;

/// Throws InputError naming `origin` and the line. `origin` is also the name where the text gives none.
Experiment parse_experiment(std::string_view toml_text, const std::string& origin,
                            const SchemaLookup& lookup);

/// Every setting, defaults included; parse_experiment reads it back exactly.
std::string to_toml(const Experiment& experiment);

}  // namespace reclab
