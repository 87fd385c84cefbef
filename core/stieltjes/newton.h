#pragma once

#include <span>
#include <vector>

#include "core/stieltjes/stack.h"

namespace reclab::stieltjes {

/// One sequence's implicit step with its matrices written out, in double precision.
struct DenseStep {
  std::span<const double> recurrence;  ///< W, as [target, source].
  std::vector<double> reach;           ///< δ·k.
  std::vector<double> before;
  std::vector<double> drive;

  /// The root mean square of (z′ − z − δ·f(z′))/(1 + δ·k).
  [[nodiscard]] double residual(const std::vector<double>& state) const;
  /// The condition number of I − δJ, in the 1-norm.
  [[nodiscard]] double condition(const std::vector<double>& state) const;

  struct Solved {
    int iterations = 0;
    bool converged = false;
  };
  /// Newton's method with a line search, from `state` on.
  Solved solve(const Solver& solver, std::vector<double>& state) const;
};

/// Solves (I − G·W)ᵀ·x = flow in place, for the gains on G's diagonal. False when the matrix is too near
/// singular to trust.
bool solve_adjoint(std::span<const double> recurrence, const std::vector<double>& gains,
                   std::vector<double>& flow);

}  // namespace reclab::stieltjes
