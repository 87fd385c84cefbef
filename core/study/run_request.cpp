#include "core/study/run_request.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/data/idx_file.h"
#include "core/training/parameters.h"

namespace reclab {
namespace {

/// The candidate with the lowest validation loss; the smallest rate where none has one.
double best_rate(const std::vector<Trial>& tuning) {
  const auto loss = [](const Trial& trial) {
    const double last = trial.result->validation_loss();
    return std::isfinite(last) ? last : HUGE_VAL;
  };
  return std::ranges::min_element(tuning, {}, loss)->learning_rate;
}

}  // namespace

bool same_results(const Settings& a, const Settings& b) {
  return &a.schema() == &b.schema() && std::ranges::all_of(a.differences(b), &Parameter::is_path);
}

// Defaults add nothing to the hash, so that a version with a new setting still finds the old runs.
std::string fingerprint(const std::string& prefix, const Settings& settings) {
  std::map<std::string, std::string> values;
  for (const Parameter* parameter : parameters_of(settings.schema())) {
    if (!parameter->is_path() && settings.value(*parameter) != parameter->initial)
      values[parameter->key] = to_string(settings.value(*parameter));
  }
  std::string text = prefix;
  for (const auto& [key, value] : values) text += fmt::format("\n{}={}", key, value);
  return sha256_of(text);
}

std::string RunRequest::file_name() const {
  const std::string trained =
      fingerprint(fmt::format("{}\n{}", experiment.system, seed), experiment.settings);
  return trained.substr(0, 16) + (is_frozen() ? "-" + fingerprint("", tested).substr(0, 12) : "") + ".h5";
}

void RunRequest::require_match(const Run& run, const std::filesystem::path& file) const {
  const bool trained_alike =
      run.seed == seed && run.journal.empty() && same_results(run.experiment.settings, experiment.settings);
  if (trained_alike && (run.evaluation ? same_results(run.evaluation->settings, tested) : !is_frozen()))
    return;
  throw InputError(TR("%1 holds a run with other settings.").arg(file.string()));
}

RunRequest request_for(const StudyResults& results, const Cell& cell, const Trial& trial) {
  const Experiment& base = results.study.base;
  const std::string& arm = results.study.arms[cell.arm].name;
  RunRequest request{{fmt::format("{}: {}", base.name, arm), base.system,
                      fmt::format("{}: {}", base.title, arm), base.question, cell.trained},
                     cell.tested,
                     trial.seed};
  request.experiment.settings.set(kLearningRate, trial.learning_rate);
  request.tested.set(kLearningRate, trial.learning_rate);
  return request;
}

void collect_results(StudyResults& results, const ResultLookup& find) {
  const auto collect = [&](Trial& trial, const std::function<RunRequest()>& request) {
    if (trial.name.empty()) trial.name = request().file_name();
    if (!trial.result) trial.result = find(trial.name, request);
  };
  for (Cell& cell : results.cells) {
    for (Trial& trial : cell.tuning)
      collect(trial, [&] { return request_for(results, cell, trial).training(); });
    if (std::ranges::any_of(cell.tuning, [](const Trial& trial) { return !trial.result; })) continue;
    for (Trial& trial : cell.runs) {
      if (std::isnan(trial.learning_rate)) trial.learning_rate = best_rate(cell.tuning);
      collect(trial, [&] { return request_for(results, cell, trial); });
    }
  }
}

}  // namespace reclab
