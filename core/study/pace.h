#pragma once

#include "core/study/results.h"

namespace reclab {

/// How long one kind of work takes in each cell. It goes by the cell's own measurements, or failing those by
/// the seconds per operation of its arm, or of the whole study.
class Pace {
 public:
  /// `operations` is the cost of one run in each of the plan's cells.
  Pace(const StudyResults& plan, std::vector<double> operations);

  /// That `share` of one of the cell's runs took so long.
  void record(size_t cell, double share, double seconds);
  /// Empty before the first measurement.
  [[nodiscard]] std::optional<double> seconds_per_run(size_t cell) const;

 private:
  struct Total {
    double operations = 0;
    double seconds = 0;
  };

  std::vector<double> operations_;
  std::vector<Total> by_cell_;
  std::vector<Total> by_arm_;
  Total overall_;
};

}  // namespace reclab
