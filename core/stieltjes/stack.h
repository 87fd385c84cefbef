#pragma once

#include <algorithm>
#include <optional>

#include "core/sequence/linear.h"
#include "core/stieltjes/task.h"

namespace reclab::stieltjes {

using sequence::Linear;

enum class Method { Implicit, Euler, Adaptive, Windows, Gru };

/// "Stieltjes layer", or "tiny-step Euler".
Text method_title(Method method);

struct Solver {
  bool newton = false;
  bool rescues = false;
  double tolerance = 0;
  double damping = 0;
  int least_iterations = 1;
  int most_iterations = 0;
  /// The adjoint's indices as the original formulation has them, which give a wrong gradient.
  bool original_adjoint = false;

  /// For a step whose largest δ·k is `reach`. Floats cannot meet much less than 1e-6.
  [[nodiscard]] auto tolerance_over(const auto& reach) const {
    using std::clamp;
    return clamp(2 * tolerance * reach, std::min(tolerance, 1e-6), tolerance);
  }
};

/// f(z, x) = k ⊙ (tanh(W·z + U·x + b) − z).
struct Field {
  Linear input;
  Linear state;
  Linear log_rate;
};

/// A GRU's step.
struct JumpMap {
  Linear input;
  Linear state;
};

struct Layer {
  std::optional<Field> field;
  std::optional<JumpMap> jump;
};

/// Layers under one clock, each of which reads the state of the one below, and a linear readout of the last
/// state.
struct Stack {
  /// Throws InputError for settings that contradict each other.
  explicit Stack(const Settings& settings);

  [[nodiscard]] std::vector<float> initial_weights(uint64_t seed) const;
  [[nodiscard]] bool steps_evenly() const { return method == Method::Euler || method == Method::Windows; }
  /// Multiply-adds of the forward pass, for so many flows, evaluations of the field, and jumps in each layer.
  [[nodiscard]] double operations(double flows, double evaluations, double jumps) const;
  /// The same for a typical sequence, with a guess at what a solver or an adaptive method will need.
  [[nodiscard]] double typical_operations() const;

  TaskFacts task;
  Method method;
  Solver solver;
  int width;
  bool timed;
  double substeps;
  double step_tolerance;

  sequence::WeightPlan plan;
  std::vector<Layer> layers;
  Linear output;
};

}  // namespace reclab::stieltjes
