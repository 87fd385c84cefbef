#include "core/baselines/cayley.h"

#include <Eigen/LU>

namespace reclab {
namespace {

template <class Number>
using Matrix = Eigen::Matrix<Number, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

}  // namespace

// In double precision, because a sequence raises any error in the norm to the power of its length.
std::vector<float> cayley(std::span<const float> skew, int side) {
  Matrix<double> shifted = Matrix<double>::Identity(side, side);
  auto entry = skew.begin();
  for (int row = 0; row < side; ++row) {
    for (int column = row + 1; column < side; ++column, ++entry) {
      shifted(row, column) = *entry;
      shifted(column, row) = -*entry;
    }
  }
  const Matrix<float> orthogonal =
      (2 * shifted.inverse() - Matrix<double>::Identity(side, side)).cast<float>();
  return {orthogonal.data(), orthogonal.data() + orthogonal.size()};
}

// W + I = 2(I + A)⁻¹, so dW = −(W + I)·dA·(W + I)/2.
std::vector<float> cayley_adjoint(std::span<const float> orthogonal, std::span<const float> flow, int side) {
  using View = Eigen::Map<const Matrix<float>>;
  const Matrix<float> outer =
      View(orthogonal.data(), side, side).transpose() + Matrix<float>::Identity(side, side);
  const Matrix<float> at_matrix = outer * Matrix<float>(View(flow.data(), side, side) * outer);
  std::vector<float> gradient;
  for (int row = 0; row < side; ++row) {
    for (int column = row + 1; column < side; ++column)
      gradient.push_back(0.5F * (at_matrix(column, row) - at_matrix(row, column)));
  }
  return gradient;
}

}  // namespace reclab
