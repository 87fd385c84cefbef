#pragma once

#include <map>
#include <optional>
#include <set>

#include "core/study/results.h"

namespace reclab {

/// The seeds take their learning rates from the tuning, so they come after it.
enum class StudyStage { Tuning, Seeds };

/// A part of a study that a process can do while others do the rest of its stage.
struct StudyTask {
  StudyStage stage = StudyStage::Tuning;
  int index = 0;

  bool operator==(const StudyTask&) const = default;
};

/// Deals a study's runs out to tasks, by its definition alone. Runs that share a training share a task.
class StudyTasks {
 public:
  /// Slurm's job arrays hold no more, unless a site says so.
  static constexpr int kMost = 1000;

  explicit StudyTasks(const StudyResults& results);

  [[nodiscard]] StudyTask of_tuning(const Trial& trial) const {
    return {StudyStage::Tuning, tunings_.at(trial.name)};
  }
  [[nodiscard]] StudyTask of_seed(size_t cell, const Trial& trial) const;
  /// The tasks of a stage that have a run left to do.
  [[nodiscard]] std::set<int> missing(const StudyResults& results, StudyStage stage) const;

 private:
  std::map<std::string, int> tunings_;
  std::vector<int64_t> first_of_cell_;
};

}  // namespace reclab
