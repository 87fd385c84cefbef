#pragma once

#include "core/stieltjes/stack.h"

namespace reclab::stieltjes {

/// A flow and then a jump, under one input. Either may be missing.
struct Transition {
  float duration = 0;   ///< δ for the layer, and wall time for a baseline.
  int steps = 1;        ///< That Euler cuts it into.
  float strength = 0;   ///< How much of the jump is taken: all of it, but for a smoothed window.
  bool resets = false;  ///< The state is cleared before the jump.
  int moment = 0;       ///< The step of the sequence that it belongs to.
};

/// What a method does with one sequence. A step in which it does nothing is not in it.
struct Schedule {
  /// Throws InputError, with the step, when the sequence's clock decreases or is not finite.
  Schedule(const Stack& stack, const Sequence& sequence);

  /// Nothing but one of its transitions.
  [[nodiscard]] Schedule only(int transition) const;

  std::vector<Transition> transitions;
  std::vector<float> inputs;  ///< [transition, input].
  std::vector<float> target;

 private:
  Schedule() = default;
};

}  // namespace reclab::stieltjes
