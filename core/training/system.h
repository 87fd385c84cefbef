#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/figure/view.h"
#include "core/training/model.h"

namespace reclab {

/// A fixed shape for `reclab bench`: settings over the system's defaults.
struct Workload {
  std::string name;
  std::vector<std::string> assignments;
};

/// What a system gives the lab. core/registry.cpp lists them all.
struct System {
  std::string name;
  Text title;
  Schema schema;
  WeightLayout (*layout)(const Settings&) = nullptr;
  std::vector<float> (*initial_weights)(const Settings&, uint64_t seed) = nullptr;
  /// Loads the data, and throws InputError when it cannot.
  std::unique_ptr<Model> (*make_model)(const Settings&, uint64_t seed, Device) = nullptr;
  std::vector<View> views;  ///< The first is the one that sums a run up.
  std::vector<Workload> workloads;
};

/// Finds a system by name, or throws InputError.
using SystemLookup = const System& (*)(const std::string& name);

}  // namespace reclab
