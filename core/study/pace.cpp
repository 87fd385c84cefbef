#include "core/study/pace.h"

namespace reclab {

Pace::Pace(const StudyResults& plan, std::vector<double> operations)
    : operations_(std::move(operations)), by_cell_(plan.cells.size()), by_arm_(plan.study.arms.size()) {}

void Pace::record(size_t cell, double share, double seconds) {
  for (Total* total : {&by_cell_[cell], &by_arm_[cell % by_arm_.size()], &overall_}) {
    total->operations += share * operations_[cell];
    total->seconds += seconds;
  }
}

std::optional<double> Pace::seconds_per_run(size_t cell) const {
  if (operations_[cell] == 0) return 0;
  for (const Total& total : {by_cell_[cell], by_arm_[cell % by_arm_.size()], overall_}) {
    if (total.operations > 0) return operations_[cell] * total.seconds / total.operations;
  }
  return std::nullopt;
}

}  // namespace reclab
