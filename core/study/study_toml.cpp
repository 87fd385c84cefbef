#include "core/study/study_toml.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/config/toml.h"
#include "core/registry.h"
#include "core/study/study_keys.h"
#include "core/training/parameters.h"

namespace reclab {
namespace {

class StudyReader {
 public:
  StudyReader(const Settings& shared, const std::string& origin) : shared_(shared), origin_(origin) {}

  void read(const toml::table& table, Study& study) const {
    require_known_keys(table,
                       {"seeds", "metric", "higher_is_better", "learning_rates", "tuning_seed", "arms",
                        "axes", "primary", "comparisons"},
                       Text::verbatim("[study]"), origin_);
    if (const toml::node* node = table.get("seeds"))
      study.seeds = std::get<int64_t>(read_value(*node, kStudySeeds, origin_));
    if (const toml::node* node = table.get("tuning_seed"))
      study.tuning_seed = std::get<int64_t>(read_value(*node, kTuningSeed, origin_));
    study.goal = goal(table);
    study.learning_rates = learning_rates(table);
    for (const toml::table* arm : tables(table, "arms", "study.arms"))
      study.arms.push_back(
          {words(*arm, "name"), assignments(*arm, {"name", "learning_rates"}), learning_rates(*arm)});
    for (const toml::table* entry : tables(table, "axes", "study.axes")) study.axes.push_back(axis(*entry));
    if (const toml::node* node = table.get("primary")) {
      if (!node->is_table()) refuse(*node, TR("Begin the primary comparison with the line [study.primary]."));
      study.primary = comparison(*node->as_table());
    }
    for (const toml::table* entry : tables(table, "comparisons", "study.comparisons"))
      study.comparisons.push_back(comparison(*entry));
  }

 private:
  void refuse(const toml::node& node, const Text& complaint) const {
    at_line_of(node, origin_, [&] { throw InputError(complaint); });
  }

  [[nodiscard]] std::string words(const toml::table& table, const char* key,
                                  const std::string& otherwise = "") const {
    return field<std::string>(table, key, origin_).value_or(otherwise);
  }

  [[nodiscard]] Goal goal(const toml::table& table) const {
    return {words(table, "metric"), field<bool>(table, "higher_is_better", origin_)};
  }

  [[nodiscard]] std::vector<const toml::table*> tables(const toml::table& table, const char* key,
                                                       const char* heading) const {
    std::vector<const toml::table*> entries;
    const toml::node* node = table.get(key);
    if (node == nullptr) return entries;
    if (!node->is_array_of_tables())
      refuse(*node, TR("Begin each of the %1 with the line [[%2]].").arg(key).arg(heading));
    for (const toml::node& entry : *node->as_array()) entries.push_back(entry.as_table());
    return entries;
  }

  [[nodiscard]] std::vector<Value> values(const toml::table& table, const char* key,
                                          const Parameter& parameter) const {
    std::vector<Value> list;
    const toml::node* node = table.get(key);
    if (node == nullptr) return list;
    if (!node->is_array()) refuse(*node, TR("%1 must be a list in square brackets.").arg(key));
    for (const toml::node& entry : *node->as_array()) list.push_back(read_value(entry, parameter, origin_));
    return list;
  }

  [[nodiscard]] std::vector<double> learning_rates(const toml::table& table) const {
    std::vector<double> rates;
    for (const Value& rate : values(table, "learning_rates", kLearningRate))
      rates.push_back(std::get<double>(rate));
    return rates;
  }

  /// Every key of the table but its `own` is a setting.
  [[nodiscard]] std::vector<std::string> assignments(const toml::table& table,
                                                     const std::vector<std::string>& own) const {
    Settings settings = shared_;
    std::vector<std::string> list;
    for (const auto& [key, node] : table) {
      if (std::ranges::count(own, key.str()) > 0) continue;
      for (const Parameter* parameter : read_settings(std::string(key), node, origin_, settings))
        list.push_back(parameter->key + "=" + to_string(settings.value(*parameter)));
    }
    return list;
  }

  [[nodiscard]] GridAxis axis(const toml::table& table) const {
    require_known_keys(table, {"name", "key", "values", "levels", "evaluation_only"}, TR("an axis"), origin_);
    const std::string key = words(table, "key");
    if (key.empty() == table.contains("values") || key.empty() != table.contains("levels"))
      refuse(table, TR("An axis needs either a key and its values, or a name and its levels."));
    GridAxis axis{
        words(table, "name", key), {}, field<bool>(table, "evaluation_only", origin_).value_or(false)};
    for (const toml::table* level : tables(table, "levels", "study.axes.levels")) {
      axis.levels.push_back(
          {words(*level, "name"), assignments(*level, {"name", "metric", "higher_is_better"}), goal(*level)});
    }
    if (key.empty()) return axis;
    const Parameter* parameter = at_line_of(table, origin_, [&] { return &shared_.parameter(key); });
    for (const Value& value : values(table, "values", *parameter))
      axis.levels.push_back({to_string(value), {key + "=" + to_string(value)}});
    return axis;
  }

  /// An arm's name, or a table. What it leaves out comes from the comparison.
  [[nodiscard]] Side side(const toml::table& comparison, const char* key) const {
    Side side{"", words(comparison, "condition"), words(comparison, "metric")};
    const toml::table* table = comparison.get_as<toml::table>(key);
    if (table == nullptr) {
      side.arm = words(comparison, key);
    } else {
      require_known_keys(*table, {"arm", "condition", "metric"}, TR("a side of a comparison"), origin_);
      side = {words(*table, "arm"), words(*table, "condition", side.condition),
              words(*table, "metric", side.metric)};
    }
    if (side.arm.empty()) refuse(comparison, TR("A comparison needs an arm as its %1.").arg(key));
    return side;
  }

  [[nodiscard]] Comparison comparison(const toml::table& table) const {
    require_known_keys(table, {"name", "candidate", "baseline", "condition", "metric", "higher_is_better"},
                       TR("a comparison"), origin_);
    return {words(table, "name"), side(table, "candidate"), side(table, "baseline"),
            goal(table).higher_is_better};
  }

  const Settings& shared_;
  const std::string& origin_;
};

/// The settings of the preset that the table starts from, if it names one, which also names the system.
std::optional<Settings> take_preset(toml::table& table, const std::string& origin) {
  const auto name = field<std::string>(table, "preset", origin);
  if (!name) return std::nullopt;
  const auto system = field<std::string>(table, "system", origin);
  const Experiment preset = at_line_of(*table.get("preset"), origin, [&] {
    const Experiment& found = find_preset(*name);
    if (system.value_or(found.system) == found.system) return found;
    throw InputError(TR("The preset %1 is not one of the system %2.").arg(*name).arg(*system));
  });
  table.erase("preset");
  table.insert_or_assign("system", preset.system);
  return preset.settings;
}

std::string lines_of(const Goal& goal) {
  return (goal.metric.empty() ? "" : toml_line("metric", goal.metric)) +
         (goal.higher_is_better ? toml_line("higher_is_better", *goal.higher_is_better) : "");
}

std::string lines_of(const std::vector<double>& learning_rates) {
  return learning_rates.empty() ? ""
                                : fmt::format("learning_rates = [{}]\n", fmt::join(learning_rates, ", "));
}

std::string lines_of(const std::vector<std::string>& assignments, Settings settings) {
  std::map<std::string, std::string> by_key;
  for (const std::string& assignment : assignments) {
    const Parameter& parameter = settings.assign(assignment);
    by_key[parameter.key] = toml_line(parameter.key, settings.value(parameter));
  }
  std::string lines;
  for (const auto& [key, line] : by_key) lines += line;
  return lines;
}

std::string lines_of(const Comparison& comparison) {
  const auto side = [](const char* key, const Side& named) {
    return fmt::format("{} = {{ arm = {}, condition = {}, metric = {} }}\n", key, toml_literal(named.arm),
                       toml_literal(named.condition), toml_literal(named.metric));
  };
  return toml_line("name", comparison.name) + side("candidate", comparison.candidate) +
         side("baseline", comparison.baseline) + lines_of(Goal{"", comparison.higher_is_better});
}

}  // namespace

bool holds_study(std::string_view toml_text, const std::string& origin) {
  return parse_toml(toml_text, origin).contains("study");
}

Study parse_study(std::string_view toml_text, const std::string& origin) {
  toml::table table = parse_toml(toml_text, origin);
  if (!table["study"].is_table()) throw InputError(TR("%1 has no [study] table.").arg(origin));
  // Only a move keeps the nodes' line numbers.
  const toml::table own = std::move(*table["study"].as_table());
  table.erase("study");
  const std::optional<Settings> start = take_preset(table, origin);
  const auto schema_of = [](const std::string& system) -> const Schema& {
    return find_system(system).schema;
  };
  Study study{read_experiment(std::move(table), origin, schema_of, start ? &*start : nullptr)};
  StudyReader(study.base.settings, origin).read(own, study);
  return study;
}

std::string to_toml(const Study& study) {
  const Settings& shared = study.base.settings;
  std::string text = to_toml(study.base) + "\n[study]\n" + toml_line("seeds", study.seeds) +
                     lines_of(study.goal) + lines_of(study.learning_rates) +
                     toml_line("tuning_seed", study.tuning_seed);
  for (const StudyArm& arm : study.arms) {
    text += "\n[[study.arms]]\n" + toml_line("name", arm.name) + lines_of(arm.learning_rates) +
            lines_of(arm.assignments, shared);
  }
  for (const GridAxis& axis : study.axes) {
    text += "\n[[study.axes]]\n" + toml_line("name", axis.name) +
            toml_line("evaluation_only", axis.evaluation_only);
    for (const Level& level : axis.levels) {
      text += "\n[[study.axes.levels]]\n" + toml_line("name", level.name) + lines_of(level.goal) +
              lines_of(level.assignments, shared);
    }
  }
  if (study.primary) text += "\n[study.primary]\n" + lines_of(*study.primary);
  for (const Comparison& comparison : study.comparisons)
    text += "\n[[study.comparisons]]\n" + lines_of(comparison);
  return text;
}

}  // namespace reclab
