#include "core/stieltjes/newton.h"

#include <Eigen/LU>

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

/// I − G·W.
MatrixXd scaled_jacobian(std::span<const double> recurrence, const VectorXd& gains) {
  return MatrixXd::Identity(gains.size(), gains.size()) -
         gains.asDiagonal() * transposed(recurrence, gains.size()).transpose();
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
  const MatrixXd scaled = scaled_jacobian(recurrence, Linearised(*this, vector_of(state)).gains);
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
    const VectorXd direction =
        Eigen::PartialPivLU<MatrixXd>(scaled_jacobian(recurrence, here.gains)).solve(here.residual);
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
  const MatrixXd matrix = scaled_jacobian(recurrence, vector_of(gains)).transpose();
  const Eigen::PartialPivLU<MatrixXd> factors(matrix);
  const VectorXd solution = factors.solve(vector_of(flow));
  const double norm = matrix.cwiseAbs().colwise().sum().maxCoeff();
  if (!solution.allFinite() || !(factors.rcond() * std::min(1.0, norm) * kLargestInverse > 1)) return false;
  flow.assign(solution.begin(), solution.end());
  return true;
}

}  // namespace reclab::stieltjes
