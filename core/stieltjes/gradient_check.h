#pragma once

#include "core/stieltjes/backend.h"

namespace reclab::stieltjes {

/// Relative errors. But for the fused path, everything is in double precision with the solves held to 1e-13.
struct GradientCheck {
  /// Throws InputError when a solve does not converge, since no gradient is then defined.
  GradientCheck(Stack stack, std::span<const float> weights, const Batch& batch, uint64_t seed);

  double finite_differences = 0;  ///< The adjoint against central differences: the worst of a few directions.
  double autograd = 0;            ///< The adjoint against autograd through every iterate.
  double fused = 0;               ///< The floats of training, at its tolerance, against the adjoint.
  double original = 0;            ///< The adjoint of the original formulation against it.
};

}  // namespace reclab::stieltjes
