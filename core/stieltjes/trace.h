#pragma once

#include "core/stieltjes/flow.h"

// One sequence under the microscope.
namespace reclab::stieltjes {

/// One layer in one step of the sequence.
struct Passage {
  std::vector<float> flowed;
  std::vector<float> after;
  Effort effort;
};

struct Trace {
  std::vector<std::vector<Passage>> layers;  ///< [layer][step].
  std::vector<float> outputs;
};

/// Every layer starts at `start`, or at 0 if that is empty.
Trace trace(const Stack& stack, std::span<const float> weights, const Sequence& sequence,
            std::span<const float> start = {});

/// What an implicit step was like, measured again in double precision at the state that it ended in.
struct Diagnosis {
  int step = 0;
  double residual = 0;
  double condition = 0;
};

/// For the steps with δ > 0 in a trace from 0, or for `most` of them spread evenly.
std::vector<Diagnosis> diagnose(const Stack& stack, std::span<const float> weights, const Sequence& sequence,
                                const Trace& trace, int layer, size_t most);

}  // namespace reclab::stieltjes
