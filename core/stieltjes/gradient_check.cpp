#include "core/stieltjes/gradient_check.h"

#include <cmath>

namespace reclab::stieltjes {
namespace {

template <class Value>
double relative_error(const std::vector<Value>& actual, const std::vector<double>& expected) {
  double error = 0;
  for (size_t i = 0; i < expected.size(); ++i) error += std::pow(actual[i] - expected[i], 2);
  return std::sqrt(error / std::inner_product(expected.begin(), expected.end(), expected.begin(), 0.0));
}

}  // namespace

GradientCheck::GradientCheck(Stack stack, std::span<const float> weights, const Batch& batch, uint64_t seed) {
  std::vector<float> of_training(weights.size());
  sequence::Groups groups;
  Cost cost;
  answer_fused(stack, weights, batch, groups, of_training, cost);

  stack.solver.tolerance = 1e-13;
  stack.solver.most_iterations = 200;
  stack.solver.damping = std::min(stack.solver.damping, 0.5);
  stack.solver.rescues = true;
  const std::vector<double> precise(weights.begin(), weights.end());
  const Differentiated adjoint = precise_adjoint(stack, precise, batch);
  const Differentiated unrolled = on_tensors().precise_autograd(stack, precise, batch);
  if (cost.unconverged > 0 || !adjoint.converged || !unrolled.converged)
    throw InputError(
        TR("A solve did not converge, so there is no gradient to check. Try more iterations, or Newton."));
  fused = relative_error(of_training, adjoint.gradient);
  autograd = relative_error(adjoint.gradient, unrolled.gradient);

  // A random direction is nearly square to the gradient, so each leans towards it.
  constexpr double kNudge = 1e-5;
  const double length = std::sqrt(
      std::inner_product(adjoint.gradient.begin(), adjoint.gradient.end(), adjoint.gradient.begin(), 0.0));
  for (int trial = 0; trial < 3; ++trial) {
    std::vector<float> direction(weights.size());
    std::ranges::transform(unrolled.gradient, direction.begin(),
                           [&](double entry) { return 0.2 * entry / length; });
    add_gaussian_noise(RandomKey(seed, "direction").with(trial),
                       1 / std::sqrt(static_cast<float>(weights.size())), direction);
    const auto loss_at = [&](double nudge) {
      std::vector<double> moved = precise;
      for (size_t i = 0; i < moved.size(); ++i) moved[i] += nudge * direction[i];
      return precise_adjoint(stack, moved, batch, false).loss;
    };
    const double slope = (loss_at(kNudge) - loss_at(-kNudge)) / (2 * kNudge);
    const double error = std::abs(
        std::inner_product(adjoint.gradient.begin(), adjoint.gradient.end(), direction.begin(), 0.0) / slope -
        1);
    if (!(error <= finite_differences)) finite_differences = error;
  }

  stack.solver.original_adjoint = true;
  original = relative_error(precise_adjoint(stack, precise, batch).gradient, adjoint.gradient);
}

}  // namespace reclab::stieltjes
