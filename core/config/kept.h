#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "core/numerics/array.h"
#include "core/text/text.h"

namespace reclab {

/// What a run has taken from the user's files and carries with its settings, so that it needs those files
/// only to train or to test. What lies under "excerpt/" is a part of the data itself.
struct Kept {
  Arrays arrays;
  std::map<std::string, std::vector<std::string>> names;
  std::map<std::string, std::vector<Text>>
      notes;  ///< What the user must be told about how each file was read.

  /// It may come from anybody's run file, so this throws InputError unless it has `count` such values.
  template <class Element>
  [[nodiscard]] const std::vector<Element>& values(const std::string& path,
                                                   std::optional<size_t> count = {}) const {
    const auto* held = values_at<Element>(arrays, path);
    if (held == nullptr || held->size() != count.value_or(held->size()))
      throw InputError(TR("The run's /data/%1 is missing, or does not fit its settings.").arg(path));
    return *held;
  }
  [[nodiscard]] std::vector<std::string> names_at(const std::string& path) const {
    return names.contains(path) ? names.at(path) : std::vector<std::string>();
  }
  [[nodiscard]] std::vector<Text> all_notes() const {
    std::vector<Text> all;
    for (const auto& [file, some] : notes) all.insert(all.end(), some.begin(), some.end());
    return all;
  }
  [[nodiscard]] bool empty() const { return arrays.empty() && names.empty(); }

  bool operator==(const Kept&) const = default;
};

/// Why a system reads the files that some settings name.
enum class Binding {
  ForTraining,  ///< All that is fitted to the data is fitted afresh.
  ForUse,       ///< By a trained model, which keeps what was fitted even where the data is new.
};

}  // namespace reclab
