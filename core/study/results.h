#pragma once

#include <filesystem>
#include <memory>

#include "core/study/statistics.h"
#include "core/study/study.h"

// A study at one moment: what it plans, what it has measured and what follows. Plain data, with no weights.
namespace reclab {

/// A study may use it as a metric. It alone differs between two runs of the same settings.
constexpr const char* kTrainSeconds = "train_seconds";

/// What a study keeps in memory of one run file.
struct RunResult {
  std::filesystem::path file;
  bool diverged = false;  ///< Its metrics are then those of its last good checkpoint.
  Metrics metrics;
  History validation;
  double train_seconds = 0;

  [[nodiscard]] Score score(const std::string& metric) const;
  /// The last one, which is what tuning goes by. NaN for a run that diverged.
  [[nodiscard]] double validation_loss() const;
};

/// One run that a study calls for.
struct Trial {
  uint64_t seed = 0;
  double learning_rate = NAN;               ///< NaN until tuning has chosen it.
  std::string name;                         ///< Of its file; empty until the learning rate is known.
  std::shared_ptr<const RunResult> result;  ///< Null until it is done.
};

/// One point of the grid.
struct Condition {
  std::string name;            ///< "task=copy, task.length=100"; empty in a study without axes.
  std::vector<size_t> levels;  ///< One for each axis.
  std::string metric;
  bool higher_is_better = false;
};

/// One arm in one condition.
struct Cell {
  size_t arm = 0;
  size_t condition = 0;
  Settings trained;    ///< But for the learning rate, which each trial holds.
  Settings tested;     ///< The same, with the levels of the evaluation-only axes.
  bool trains = true;  ///< False when it shares the training of an earlier cell.
  int64_t parameters = 0;
  double operations = 0;      ///< Multiply-adds in the forward pass over one sample, as tested.
  std::vector<Trial> tuning;  ///< One for each candidate rate, rising.
  std::vector<Trial> runs;    ///< One for each seed.
  bool afterwards = false;    ///< Added or changed after the study had results.

  /// Of the runs that are done, in order of seed.
  [[nodiscard]] std::vector<Score> scores(const std::string& metric) const;
  [[nodiscard]] Estimate estimate(const std::string& metric) const;
  [[nodiscard]] int diverged(const std::string& metric) const;
  [[nodiscard]] bool complete() const;
  /// Whether tuning chose its lowest or its highest candidate.
  [[nodiscard]] bool tuned_to_edge() const;
};

/// A side of a comparison, looked up.
struct Contender {
  size_t cell = 0;
  std::string metric;
  Text label;  ///< The arm, and whatever else tells it from the other side.
};

struct ComparisonResult {
  std::string name;
  Contender candidate;
  Contender baseline;
  bool higher_is_better = false;
  bool primary = false;
  bool afterwards = false;
  std::vector<size_t> seeds;  ///< Those that both sides have finished.
  PairedTest test;
  double holm_p = NAN;  ///< Adjusted over all secondary comparisons; the primary keeps its own p.
};

struct CheckResult {
  Check check;
  std::optional<double> measured;  ///< Empty until every run that it needs is done.
  bool afterwards = false;
};

struct StudyResults {
  Study study;
  std::filesystem::path folder;
  std::vector<Condition> conditions;          ///< The last axis varies fastest.
  std::vector<Cell> cells;                    ///< Condition after condition, each with every arm.
  std::vector<ComparisonResult> comparisons;  ///< The primary comes first.
  std::vector<CheckResult> checks;
  std::vector<Text> amendments;  ///< How the definition has changed since the study first had results.
  std::vector<Text> damage;      ///< Files in the folder that could not be used, and why.
  int runs_done = 0;             ///< Tuning included.
  int runs_planned = 0;

  [[nodiscard]] const Cell& cell(size_t arm, size_t condition) const {
    return cells[condition * study.arms.size() + arm];
  }
  [[nodiscard]] bool complete() const { return runs_done == runs_planned; }
};

/// A study before any run. It touches no disk. Throws InputError for a definition that contradicts itself.
StudyResults plan_study(const Study& study);

/// Brings the counts, comparisons and checks up to date with the trials' results.
void conclude(StudyResults& results);

/// The outcome of the primary comparison in a plain sentence, or how far the study has come.
Text verdict(const StudyResults& results);

/// What a reader must know beside the verdict: diverged runs, rates at the edge of their candidates, too few
/// seeds, amendments and damaged files.
std::vector<Text> caveats(const StudyResults& results);

}  // namespace reclab
