#include "core/study/tasks.h"

#include "core/study/run_request.h"

namespace reclab {

StudyTasks::StudyTasks(const StudyResults& results) {
  std::map<std::string, int64_t> trainings;
  for (const Cell& cell : results.cells) {
    for (const Trial& trial : cell.tuning)
      tunings_.try_emplace(trial.name, static_cast<int>(tunings_.size() % kMost));
    const auto [training, is_new] =
        trainings.try_emplace(fingerprint("", cell.trained), std::ssize(trainings));
    first_of_cell_.push_back(training->second * results.study.seeds);
  }
}

StudyTask StudyTasks::of_seed(size_t cell, const Trial& trial) const {
  return {StudyStage::Seeds, static_cast<int>((first_of_cell_[cell] + trial.seed) % kMost)};
}

std::set<int> StudyTasks::missing(const StudyResults& results, StudyStage stage) const {
  const bool tunes = stage == StudyStage::Tuning;
  std::set<int> indices;
  for (size_t cell = 0; cell < results.cells.size(); ++cell) {
    for (const Trial& trial : tunes ? results.cells[cell].tuning : results.cells[cell].runs) {
      if (!trial.result) indices.insert((tunes ? of_tuning(trial) : of_seed(cell, trial)).index);
    }
  }
  return indices;
}

}  // namespace reclab
