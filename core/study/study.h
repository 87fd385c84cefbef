#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/training/system.h"

// What a study asks, as its TOML file says it. docs/studies.md describes the file.
namespace reclab {

/// The metric that runs are judged by.
struct Goal {
  std::string metric;                    ///< Empty where it is left to the level above.
  std::optional<bool> higher_is_better;  ///< Known without saying for accuracies, losses and errors.
  bool operator==(const Goal&) const = default;
};

struct StudyArm {
  std::string name;
  std::vector<std::string> assignments;  ///< KEY=VALUE, over the study's settings.
  std::vector<double> learning_rates;    ///< Its own candidates, or empty for the study's.
  bool operator==(const StudyArm&) const = default;
};

/// One value along an axis.
struct Level {
  std::string name;
  std::vector<std::string> assignments;
  Goal goal;
  bool operator==(const Level&) const = default;
};

/// One dimension of the grid of conditions.
struct GridAxis {
  std::string name;
  std::vector<Level> levels;
  bool evaluation_only = false;  ///< Its levels share one training, and differ only in the test.
  bool operator==(const GridAxis&) const = default;
};

/// One side of a comparison.
struct Side {
  std::string arm;
  std::string condition;  ///< Such as "task=copy, task.length=100"; empty in a study without axes.
  std::string metric;     ///< Empty for the condition's own.
  bool operator==(const Side&) const = default;
};

struct Comparison {
  std::string name;  ///< Made from the sides where the file gives none.
  Side candidate;
  Side baseline;
  std::optional<bool> higher_is_better;
  bool operator==(const Comparison&) const = default;
};

struct Study {
  Experiment base;  ///< The name, question and shared settings. Its checks rule over the study's metrics.
  std::vector<StudyArm> arms;
  std::vector<GridAxis> axes;
  Goal goal;
  int64_t seeds = 8;                   ///< Every arm runs with seeds 0, 1, 2 and so on.
  std::vector<double> learning_rates;  ///< Candidates; with none, nothing is tuned.
  int64_t tuning_seed = 1000;
  std::optional<Comparison> primary;    ///< By default the first of the comparisons.
  std::vector<Comparison> comparisons;  ///< By default the first arm against each other, in each condition.
};

/// Whether some level of the axis has a goal of its own.
bool judges(const GridAxis& axis);
/// Whether the study chooses its learning rates.
bool is_tuned(const Study& study);

/// "Compare with baselines": the experiment's settings against its system's rivals, each tuned over three
/// learning rates around the experiment's own. Quick. Throws InputError when there is nothing to compare.
Study compare_with_baselines(Experiment experiment);

/// Applies KEY=VALUE to the shared settings, or to a key such as study.seeds. Throws InputError, also for a
/// key that an arm, an axis or the tuning would override.
void assign(Study& study, std::string_view assignment);

/// "oscillator-sweep-3fa91c": the same for as long as the study's name and shared settings are.
std::string study_folder_name(const Study& study);

}  // namespace reclab
