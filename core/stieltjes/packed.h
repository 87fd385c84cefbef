#pragma once

#include <cmath>

#include "core/stieltjes/stack.h"

namespace reclab::stieltjes {

/// A stack's weights as the kernels read them.
template <class Scalar>
struct Packed {
  /// `stack` must outlive it.
  Packed(const Stack& stack, std::span<const Scalar> weights) : stack(stack), maps(stack.plan, weights) {
    for (const Layer& layer : stack.layers) {
      if (!layer.field) continue;
      Aligned<Scalar>& of_layer = rates.emplace_back(padded(stack.width));
      for (int unit = 0; unit < stack.width; ++unit)
        of_layer[unit] = std::exp(weights[layer.field->log_rate.bias_at + unit]);
      const auto recurrence = weights.subspan(layer.field->state.matrix_at, layer.field->state.operations());
      recurrences.emplace_back(recurrence.begin(), recurrence.end());
    }
  }

  const Stack& stack;
  sequence::PackedPlan<Scalar> maps;
  std::vector<Aligned<Scalar>> rates;            ///< Each layer's k.
  std::vector<std::vector<double>> recurrences;  ///< Each layer's W, for Newton's method.
};

}  // namespace reclab::stieltjes
