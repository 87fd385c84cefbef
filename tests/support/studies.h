#pragma once

#include "core/study/study_toml.h"

namespace reclab::testing {

/// Two tiny networks on a short adding task. `own` goes in the [study] table, and `more` after the arms.
inline std::string study_text(const std::string& own = "", const std::string& more = "") {
  return R"(system = "oscillator"
task = { kind = "adding", length = 8 }
network.width = 4
train = { steps = 12, batch = 8 }
[study]
metric = "mse"
)" + own +
         R"(
[[study.arms]]
name = "pairs"
[[study.arms]]
name = "gru"
network.cell = "gru"
)" + more;
}

inline Study small_study(const std::string& own = "", const std::string& more = "") {
  return parse_study(study_text(own, more), "small.toml");
}

constexpr const char* kThirdArm = "[[study.arms]]\nname = \"rnn\"\nnetwork.cell = \"rnn\"\n";
constexpr const char* kLengthAxis = "[[study.axes]]\nkey = \"task.length\"\nvalues = [8, 12]\n";
constexpr const char* kFrozenAxis =
    "[[study.axes]]\nkey = \"oscillator.mu\"\nvalues = [0.5, 2]\nevaluation_only = true\n";
constexpr const char* kTaskAxis = R"([[study.axes]]
name = "task"
levels = [{ name = "adding", task.kind = "adding" }, { name = "copy", task.kind = "copy", metric = "accuracy" }]
)";

inline std::string check_on(const std::string& metric, const std::string& rule = "at_most = 0.05") {
  return "[[checks]]\nname = \"" + metric + "\"\nmetric = \"" + metric + "\"\n" + rule + "\n";
}

}  // namespace reclab::testing
