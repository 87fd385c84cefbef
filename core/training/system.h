#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/analysis/dynamics.h"
#include "core/data/image_set.h"
#include "core/figure/parts.h"
#include "core/training/model.h"

namespace reclab {

/// A fixed shape for `reclab bench`: settings over the system's defaults.
struct Workload {
  std::string name;
  std::vector<std::string> assignments;
};

/// Which data some settings name.
struct DataDescription {
  Text title;                          ///< "MNIST".
  Text condition;                      ///< "noise 0.6".
  std::map<std::string, Value> facts;  ///< For scripts, with at least "source".
};

/// One side of a comparison: settings over those that all sides share.
struct Arm {
  std::string name;
  std::vector<std::string> assignments;
  bool operator==(const Arm&) const = default;
};

/// What "Compare with baselines" makes of some settings.
struct Rivals {
  std::vector<Arm> arms;  ///< The settings as they are, then the primary baseline, then the others.
  std::string metric;
  bool higher_is_better = false;
};

/// One model on one sample.
struct Specimen {
  const Settings& settings;
  std::span<const float> weights;
  uint64_t seed = 0;
  Split split = Split::Validation;
  int sample = 0;

  /// Throws InputError when a split of that size has no such sample.
  [[nodiscard]] int sample_within(int size) const { return within(sample, size, TR("The sample")); }
  template <class Task>
  [[nodiscard]] auto sequence_of(const Task& task) const {
    return task.sequence(split, sample_within(task.size(split)), 0);
  }
};

/// What a system gives the lab. core/registry.cpp lists them all.
struct System {
  std::string name;
  Text title;
  Schema schema;
  /// Reads the user's files, if the settings name any, and returns the settings with what they need of those.
  /// All else here takes such bound settings. It may take a while, and throws InputError.
  Settings (*bind)(Settings, Binding) = [](Settings settings, Binding) { return settings; };
  WeightLayout (*layout)(const Settings&) = nullptr;
  std::vector<float> (*initial_weights)(const Settings&, uint64_t seed) = nullptr;
  /// Loads the data, and throws InputError when it cannot.
  std::unique_ptr<Model> (*make_model)(const Settings&, uint64_t seed, Device) = nullptr;
  DataDescription (*describe_data)(const Settings&) = nullptr;
  /// Multiply-adds in the forward pass over one sample.
  double (*operations)(const Settings&) = nullptr;
  /// Throws InputError when there is nothing to compare.
  Rivals (*rivals)(const Settings&) = nullptr;
  /// It keeps no reference to the specimen. Throws InputError when there is no model to analyse.
  std::unique_ptr<Dynamics> (*dynamics)(const Specimen&) = nullptr;
  /// How many steps the dynamics have, or typically have.
  int (*steps)(const Settings&) = nullptr;
  /// Whether a parameter has any effect under some settings.
  bool (*uses)(const Settings&, const Parameter&) = [](const Settings&, const Parameter&) { return true; };
  /// What is allowed but that the user should know, about a run under some settings.
  std::vector<Text> (*remarks)(const Run&, const Settings&) = [](const Run&, const Settings&) {
    return std::vector<Text>();
  };
  /// The frame or step that an exported figure shows, unless another is asked for.
  int (*default_time)(const Settings&) = [](const Settings&) { return 0; };
  std::vector<View> views;  ///< The first is the one that sums a run up.
  std::vector<Workload> workloads;
};

/// Finds a system by name, or throws InputError.
using SystemLookup = const System& (*)(const std::string& name);

}  // namespace reclab
