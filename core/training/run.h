#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/config/experiment.h"
#include "core/numerics/array.h"
#include "core/numerics/device.h"

namespace reclab {

/// All that training needs to go on, after `step` steps. Never changed once it is shared.
struct Checkpoint {
  int64_t step = 0;
  Settings settings;  ///< The initial settings with the journal's edits before `step`.
  std::vector<float> weights;
  std::vector<float> first_moment;  ///< Adam's, in the layout of the weights.
  std::vector<float> second_moment;
};

/// A live edit, which applies before the step that it names. Steps count from 0.
struct Edit {
  int64_t step = 0;
  const Parameter* parameter = nullptr;
  Value value;
  bool operator==(const Edit&) const = default;
};

struct Curve {
  std::string unit;
  std::vector<float> values;
  bool operator==(const Curve&) const = default;
};

/// Curves that share their steps.
struct History {
  std::vector<int32_t> steps;
  std::map<std::string, Curve> curves;
  bool operator==(const History&) const = default;
};

/// What a frozen model did on the test split.
struct Evaluation {
  Settings settings;  ///< Those it was measured under, which `reclab eval --set` may have changed.
  Metrics metrics;
  Arrays arrays;  ///< Under "evaluation/", "frames/" and "physical/".

  /// It may come from anybody's run file, so this throws InputError unless it has `least` such values.
  template <class Element>
  [[nodiscard]] const std::vector<Element>& stored(const std::string& path, size_t least) const {
    const auto* values = values_at<Element>(arrays, path);
    if (values == nullptr || values->size() < least)
      throw InputError(TR("The run's /%1 is missing or damaged.").arg(path));
    return *values;
  }
};

enum class Status {
  Unfinished,  ///< Not begun, in progress, or stopped: it can go on.
  Finished,    ///< Trained and evaluated.
  Diverged,    ///< The latest checkpoint is the last good one.
};

/// "unfinished", "finished" or "diverged", as files and JSON spell it.
const char* status_name(Status status);

/// A run at one moment. The trainer publishes these as immutable values.
struct Run {
  std::string id;
  std::string name;  ///< The user's own, like the notes. Both may be empty.
  std::string notes;
  std::string parent;  ///< The id of the run whose weights this one began with, if any.
  int64_t fork_step = 0;
  Experiment experiment;  ///< With the initial settings.
  uint64_t seed = 0;
  Status status = Status::Unfinished;
  std::string device = "cpu";  ///< Where it trained: "cpu" or "cuda".
  std::string kernel;          ///< What did the arithmetic: a vector target such as "AVX2", or LibTorch.
  double train_seconds = 0;
  std::vector<Edit> journal;  ///< In order of step. Those of a fork may lie ahead of it.
  std::shared_ptr<const Checkpoint> latest;
  std::vector<std::shared_ptr<const Checkpoint>> earlier;  ///< Oldest first, thinned with age.
  History history;                                         ///< An entry a step, but for a very long run.
  History validation;                                      ///< Measured now and then.
  std::shared_ptr<const Evaluation> evaluation;            ///< Null until it is measured.

  /// Takes a new id, with the old one as its parent.
  void become_child();
  /// Makes one of its checkpoints the latest, and forgets the checkpoints and the curves after it.
  void go_back_to(std::shared_ptr<const Checkpoint> checkpoint);
  /// Its name, or else its title and short id.
  [[nodiscard]] Text label() const;
  /// The name and the value of the test's main metric, or no name.
  [[nodiscard]] std::pair<std::string, double> headline_metric() const;
  /// "accuracy 0.9805".
  [[nodiscard]] Text headline() const;
  /// Enough to tell it from the user's other runs.
  [[nodiscard]] std::string short_id() const { return id.substr(0, 4); }
  /// A run without any has nothing to train, and only measures.
  [[nodiscard]] bool has_weights() const { return !latest->weights.empty(); }
  /// Only the device that a run began on gives the bits of an unbroken run.
  [[nodiscard]] Device device_to_continue(Device asked) const;
  /// The initial settings with every edit before `step`.
  [[nodiscard]] Settings settings_before(int64_t step) const;
  /// The initial settings with the journal so far.
  [[nodiscard]] Settings current_settings() const;
  /// Whether its evaluation holds for `settings`. Where a published data set lies makes no difference.
  [[nodiscard]] bool tested_under(const Settings& settings) const;
  /// Empty unless it was tested under them.
  [[nodiscard]] Metrics metrics_under(const Settings& settings) const {
    return tested_under(settings) ? evaluation->metrics : Metrics();
  }
  /// Those of its evaluation if it has one, and otherwise the current ones.
  [[nodiscard]] Settings shown_settings() const {
    return evaluation ? evaluation->settings : current_settings();
  }
};

/// A random name for a new run.
std::string new_run_id();

/// The same run, which is then saved without any of the user's data.
Run without_excerpt(Run run);

}  // namespace reclab
