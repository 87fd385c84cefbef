#include "app/cli/report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/registry.h"
#include "core/training/parameters.h"

namespace reclab {
namespace {

Json nested(const Metrics& metrics) {
  Json tree = Json::object();
  for (const auto& [path, value] : metrics) {
    Json* node = &tree;
    for (size_t start = 0; start <= path.size();) {
      const size_t end = std::min(path.find('.', start), path.size());
      if (!node->is_object()) *node = Json::object();
      node = &(*node)[path.substr(start, end - start)];
      start = end + 1;
    }
    const bool count = value == std::trunc(value) && std::abs(value) < 1e15;
    *node = count ? Json(static_cast<int64_t>(value)) : Json(value);
  }
  return tree;
}

double training_rate(const Run& run) {
  const auto samples = static_cast<double>(run.latest->step * run.experiment.settings.integer(kBatch));
  return run.train_seconds > 0 ? samples / run.train_seconds : 0;
}

Json run_json(const Run& run, const Metrics& metrics) {
  const Settings settings = run.shown_settings();
  Json json{
      {"preset", run.experiment.name},
      {"id", run.id},
      {"seed", run.seed},
      {"status", status_name(run.status)},
      {"parameters", run.latest->weights.size()},
      {"steps", run.latest->step},
      {"train_seconds", run.train_seconds},
      {"samples_per_s", training_rate(run)},
      {"device", run.device},
      {"kernel", run.kernel},
      {"data", {{"trained_on", to_json(describe_data(run, run.experiment.settings).facts.at("source"))}}},
      {"changed_from_preset", Json::array()},
      {"checks", Json::array()},
      {"metrics", nested(metrics)}};
  for (const auto& [name, value] : describe_data(run, settings).facts) json["data"][name] = to_json(value);
  for (const Parameter* changed : departures_from_preset(run.experiment.name, settings))
    json["changed_from_preset"].push_back(changed->key);
  for (const Check& check : run.experiment.checks)
    json["checks"].push_back(json_of(check, check.measure(metrics)));
  json["remarks"] = Json::array();
  for (const Text& remark : remarks_on(run, settings)) json["remarks"].push_back(remark.english());
  json["settings"] = json_of(settings);
  return json;
}

/// The metrics named NAME_by_recurrence.T, as a table with a column for each T.
std::string recurrence_table(const Json& metrics) {
  constexpr std::string_view kSuffix = "_by_recurrence";
  std::string header;
  std::string rows;
  for (const auto& [name, row] : metrics.items()) {
    if (!name.ends_with(kSuffix) || !row.is_object() || row.front().is_object()) continue;
    header = fmt::format("\n  {:<18}", "T");
    rows += fmt::format("\n  {:<18}", name.substr(0, name.size() - kSuffix.size()));
    for (const auto& [passes, value] : row.items()) {
      header += fmt::format("{:>10}", passes);
      rows += fmt::format("{:>10.4g}", value.is_number() ? value.get<double>() : std::nan(""));
    }
  }
  return rows.empty() ? rows : header + rows + "\n";
}

std::string run_lines(const Run& run, const Metrics& metrics) {
  const Settings settings = run.shown_settings();
  std::string lines =
      fmt::format("{}, seed {}: {}\n", run.experiment.name, run.seed, status_name(run.status));
  if (run.has_weights()) {
    lines +=
        fmt::format("Trained {} parameters on {} for {} steps in {:.1f} s ({:.0f} samples/s)\n",
                    run.latest->weights.size(), describe_data(run, run.experiment.settings).title.english(),
                    run.latest->step, run.train_seconds, training_rate(run));
  }
  if (!run.evaluation) return lines;
  lines += fmt::format("{} on {}, {}\n\n", run.has_weights() ? "Tested" : "Measured",
                       describe_data(run, settings).title.english(),
                       describe_data(run, settings).condition.english());
  for (const auto& [name, value] : metrics) {
    if (name.find('.') == std::string::npos)
      lines +=
          fmt::format("  {:<34}{}\n", name, std::isnan(value) ? "undefined" : fmt::format("{:.5g}", value));
  }
  lines += recurrence_table(nested(metrics)) + "\n";
  for (const Text& remark : remarks_on(run, settings)) lines += fmt::format("Note: {}\n", remark.english());
  for (const Parameter* changed : departures_from_preset(run.experiment.name, settings)) {
    lines += fmt::format("The predictions were not made for {} = {}.\n", changed->key,
                         to_string(settings.value(*changed)));
  }
  for (const Check& check : run.experiment.checks) {
    const std::optional<double> measured = check.measure(metrics);
    const char* verdict = !measured ? "? not measured" : check.holds(*measured) ? "✓ held" : "✗ failed";
    lines +=
        fmt::format("{}: {}\n    {}{}\n", verdict, check.predicted.empty() ? check.name : check.predicted,
                    check.rule().english(), measured ? fmt::format("; measured {:.4g}", *measured) : "");
  }
  return lines;
}

}  // namespace

void print(const std::string& text) {
  std::fputs(text.c_str(), stdout);
  std::fflush(stdout);
}

void print_result(const Options& options, const Json& json, const std::string& lines) {
  print(options.json ? printed(json) : lines);
}

void print_run(const Options& options, const Run& run,
               const std::map<std::string, std::filesystem::path>& files) {
  const Metrics metrics = run.evaluation ? run.evaluation->metrics : Metrics();
  Json json = run_json(run, metrics);
  std::string lines = run_lines(run, metrics);
  for (const auto& [kind, path] : files) {
    json[kind] = path.string();
    lines += fmt::format("{}: {}\n",
                         kind == "file"     ? "Run file"
                         : kind == "figure" ? "Figure"
                                            : "Predictions",
                         path.string());
  }
  print_result(options, json, lines);
}

}  // namespace reclab
