#include "core/stieltjes/newton.h"

#include <Eigen/LU>

#include "core/numerics/dense.h"
#include "core/numerics/lu.h"
#include "core/numerics/precise.h"
#include "core/stieltjes/formulas-inl.h"

namespace reclab::stieltjes {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Step = HWY_NAMESPACE::ImplicitStep<Precise>;

Eigen::Map<const VectorXd> vector_of(const std::vector<double>& values) {
  return {values.data(), std::ssize(values)};
}

/// Wᵀ, since Eigen goes by columns.
Eigen::Map<const MatrixXd> transposed(std::span<const double> recurrence, Eigen::Index size) {
  return {recurrence.data(), size, size};
}

/// G·W, as an expression.
auto loop_gain(std::span<const double> recurrence, const auto& gains) {
  return gains.asDiagonal() * transposed(recurrence, gains.size()).transpose();
}

/// Of I − `part`.
LuFactors factors_beside_identity(const auto& part) {
  const auto size = static_cast<int>(part.rows());
  Aligned<double> columns(static_cast<size_t>(padded(size)) * size);
  Eigen::Map<MatrixXd, 0, Eigen::OuterStride<>> matrix(columns.data(), size, size,
                                                       Eigen::OuterStride<>(padded(size)));
  matrix = -part;
  matrix.diagonal().array() += 1;
  return {std::move(columns), size};
}

struct Linearised {
  Linearised(const DenseStep& step, const VectorXd& state) : residual(state.size()), gains(state.size()) {
    const VectorXd mixed =
        transposed(step.recurrence, state.size()).transpose() * state + vector_of(step.drive);
    for (Eigen::Index unit = 0; unit < state.size(); ++unit) {
      const Step implicit = Step::over(step.reach[unit]);
      const Precise goal = tanh(Precise(mixed[unit]));
      residual[unit] = state[unit] - implicit.swept(step.before[unit], goal).raw;
      gains[unit] = implicit.gain(goal).raw;
    }
  }

  [[nodiscard]] double size() const { return residual.norm() / std::sqrt(residual.size()); }

  VectorXd residual;
  VectorXd gains;
};

}  // namespace

double DenseStep::residual(const std::vector<double>& state) const {
  return Linearised(*this, vector_of(state)).size();
}

double DenseStep::condition(const std::vector<double>& state) const {
  const VectorXd gains = Linearised(*this, vector_of(state)).gains;
  const MatrixXd scaled =
      MatrixXd::Identity(gains.size(), gains.size()) - MatrixXd(loop_gain(recurrence, gains));
  return 1 /
         Eigen::PartialPivLU<MatrixXd>((1 + vector_of(reach).array()).matrix().asDiagonal() * scaled).rcond();
}

DenseStep::Solved DenseStep::solve(const Solver& solver, std::vector<double>& state) const {
  constexpr double kShortestStep = 1e-3;
  Eigen::Map<VectorXd> point(state.data(), std::ssize(state));
  Linearised here(*this, point);
  int iterations = 0;
  // A short step moves the state by less than the tolerance, so even a first guess that meets it is improved.
  for (; iterations < solver.most_iterations && here.size() > (iterations == 0 ? 0 : solver.tolerance);
       ++iterations) {
    VectorXd direction = here.residual;
    factors_beside_identity(loop_gain(recurrence, here.gains))
        .solve(std::span(direction.data(), state.size()));
    double length = here.size() > solver.tolerance ? 1 - solver.damping : 1;
    Linearised there(*this, point - length * direction);
    while (!(there.size() < here.size()) && length > kShortestStep)
      there = Linearised(*this, point - (length /= 2) * direction);
    if (there.size() < here.size()) {
      point -= length * direction;
    } else {
      // The residual has a minimum here that is no solution. A sweep is not held by it.
      point -= here.residual;
      there = Linearised(*this, point);
    }
    here = std::move(there);
  }
  return {iterations, here.size() <= solver.tolerance};
}

bool solve_adjoint(std::span<const double> recurrence, const std::vector<double>& gains,
                   std::vector<double>& flow) {
  // The gains come from floats, whose rounding a larger inverse would blow up past a tenth.
  constexpr double kLargestInverse = 1e5;
  const LuFactors factors =
      factors_beside_identity(transposed(recurrence, std::ssize(gains)) * vector_of(gains).asDiagonal());
  std::vector<double> solution = flow;
  factors.solve(solution);
  // Either solve may show how far the inverse stretches: near a singularity the first turns the flow that
  // way.
  std::vector<double> again = solution;
  factors.solve(again);
  const auto is_bounded = [&](const std::vector<double>& after, const std::vector<double>& before) {
    return vector_of(after).allFinite() &&
           vector_of(after).lpNorm<1>() <= kLargestInverse * vector_of(before).lpNorm<1>();
  };
  if (!is_bounded(solution, flow) || !is_bounded(again, solution)) return false;
  flow = std::move(solution);
  return true;
}

}  // namespace reclab::stieltjes
