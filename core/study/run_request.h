#pragma once

#include "core/study/results.h"

namespace reclab {

/// Whether two settings give the same results: where the data lies makes no difference.
bool same_results(const Settings& a, const Settings& b);

/// A hash of `prefix` and of all the settings that a result depends on.
std::string fingerprint(const std::string& prefix, const Settings& settings);

/// All that decides one run's result.
struct RunRequest {
  Experiment experiment;  ///< With the settings of training.
  Settings tested;
  uint64_t seed = 0;

  /// Whether it only tests the weights of training() under other settings.
  [[nodiscard]] bool is_frozen() const { return !same_results(experiment.settings, tested); }
  [[nodiscard]] RunRequest training() const { return {experiment, experiment.settings, seed}; }
  [[nodiscard]] std::string file_name() const;
  /// Throws InputError unless `run`, from `file`, is this run by its own record. It need not have finished.
  void require_match(const Run& run, const std::filesystem::path& file) const;
};

/// For one of the cell's runs, whose learning rate is known. Those of its tuning are the training() of this.
RunRequest request_for(const StudyResults& results, const Cell& cell, const Trial& trial);

/// Finds the result in the file called `name`, or gives null. `request` says what the file must hold.
using ResultLookup = std::function<std::shared_ptr<const RunResult>(
    const std::string& name, const std::function<RunRequest()>& request)>;

/// Gives each trial its result where there is one, and chooses the learning rate of each cell whose tuning is
/// done.
void collect_results(StudyResults& results, const ResultLookup& find);

}  // namespace reclab
