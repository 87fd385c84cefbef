#include "core/analysis/spectrum.h"

#include <Eigen/Eigenvalues>

namespace reclab {

SquareMatrix jacobian_block(const Dynamics& dynamics, const Dynamics::Vector& state, int t, int first,
                            int size) {
  SquareMatrix block{size};
  for (int column = 0; column < size; ++column) {
    Dynamics::Vector nudge(state.size());
    nudge[first + column] = 1;
    const Dynamics::Vector image = dynamics.push_forward(state, t, nudge);
    block.entries.insert(block.entries.end(), image.begin() + first, image.begin() + first + size);
  }
  return block;
}

Spectrum eigenvalues(const SquareMatrix& matrix) {
  const Eigen::MatrixXd entries = Eigen::MatrixXd::Map(matrix.entries.data(), matrix.size, matrix.size);
  if (!entries.allFinite()) return {};
  const Eigen::EigenSolver<Eigen::MatrixXd> solver(entries, false);
  if (solver.info() != Eigen::Success) return {};
  return {solver.eigenvalues().begin(), solver.eigenvalues().end()};
}

double spectral_radius(const Spectrum& spectrum) {
  double largest = std::nan("");
  for (const std::complex<double> value : spectrum) largest = std::fmax(largest, std::abs(value));
  return largest;
}

}  // namespace reclab
