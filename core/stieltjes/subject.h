#pragma once

#include "core/figure/view.h"
#include "core/stieltjes/trace.h"

// What a scene's cursor points at. Each function throws InputError when there is no such thing.
namespace reclab::stieltjes {

/// The run's, or with no task those of an untrained layer.
std::vector<float> weights_on_show(const Scene& scene);

struct TracedSample {
  Stack stack;
  Sequence sequence;
  Trace trace;
  /// At the start, and after each step.
  std::vector<double> wall_times{0};
  std::vector<double> readings{0};
};

std::shared_ptr<const TracedSample> traced_sample(const Scene& scene);
int chosen_layer(const Scene& scene);

}  // namespace reclab::stieltjes
