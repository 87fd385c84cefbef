#pragma once

#include <variant>

// One step's pointwise work on vector instructions. An operand is [row, part, unit], with the units in the
// lanes.
namespace reclab::router {

struct Renew {
  int rows = 0;
  int units = 0;  ///< Padded.
  float rate = 0;
  const float* before = nullptr;
  float* renewal = nullptr;  ///< The two drives, which become the gate and the candidate.
  float* after = nullptr;
};

struct RenewBack {
  Renew ahead;
  float* carry = nullptr;  ///< Taken from the new context to the old, in place.
  float* drive_flow = nullptr;
};

struct Blend {
  int rows = 0;
  int units = 0;
  int experts = 0;
  float rate = 0;
  const float* before = nullptr;
  const float* gate = nullptr;  ///< [row, expert].
  float* goals = nullptr;       ///< Each expert's drive, which becomes its tanh.
  float* proposals = nullptr;   ///< Each expert's new state. Going back writes them again.
  float* after = nullptr;
};

struct BlendBack {
  Blend ahead;
  const float* proposal_flow = nullptr;  ///< From the experts' own predictions.
  float* carry = nullptr;
  float* drive_flow = nullptr;
  float* gate_flow = nullptr;  ///< Added to.
};

using Kernel = std::variant<Renew, RenewBack, Blend, BlendBack>;
void apply(const Kernel& kernel);

}  // namespace reclab::router
