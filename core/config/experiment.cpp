#include "core/config/experiment.h"

#include "core/config/toml.h"

namespace reclab {
namespace {

Check read_check(const toml::table& table, const std::string& origin) {
  require_known_keys(table, {"name", "predicted", "metric", "minus", "at_least", "at_most"}, TR("a check"),
                     origin);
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
  return read_experiment(parse_toml(toml_text, origin), origin, lookup);
}

Experiment read_experiment(toml::table table, const std::string& origin, const SchemaLookup& lookup,
                           const Settings* start) {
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
  Experiment experiment{name, system, take("title", name), take("question", ""),
                        start != nullptr ? *start : Settings(*schema)};
  for (const auto& [key, node] : table) {
    if (key == "checks" && node.is_array_of_tables()) {
      for (const toml::node& check : *node.as_array())
        experiment.checks.push_back(read_check(*check.as_table(), origin));
    } else if (key == "checks") {
      at_line_of(node, origin, [] { throw InputError(TR("Begin each check with the line [[checks]].")); });
    } else {
      read_settings(std::string(key), node, origin, experiment.settings);
    }
  }
  return experiment;
}

std::string to_toml(const Experiment& experiment) {
  std::string text = toml_line("name", experiment.name) + toml_line("system", experiment.system) +
                     toml_line("title", experiment.title) + toml_line("question", experiment.question);
  std::map<std::string, std::string> sections;
  for (const Parameter* parameter : parameters_of(experiment.settings.schema())) {
    const size_t dot = parameter->key.rfind('.');
    sections[parameter->key.substr(0, dot)] +=
        toml_line(parameter->key.substr(dot + 1), experiment.settings.value(*parameter));
  }
  for (const auto& [section, lines] : sections)
    text.append("\n[").append(section).append("]\n").append(lines);
  for (const Check& check : experiment.checks) {
    text += "\n[[checks]]\n" + toml_line("name", check.name) + toml_line("predicted", check.predicted) +
            toml_line("metric", check.metric);
    if (!check.minus.empty()) text += toml_line("minus", check.minus);
    if (check.at_least) text += toml_line("at_least", *check.at_least);
    if (check.at_most) text += toml_line("at_most", *check.at_most);
  }
  return text;
}

}  // namespace reclab
