#include "core/numerics/spectral_norm.h"

#include <Eigen/SVD>

namespace reclab {

double spectral_norm(std::span<const std::complex<float>> matrix, int side) {
  const Eigen::MatrixXcd wide =
      Eigen::Map<const Eigen::MatrixXcf>(matrix.data(), side, side).cast<std::complex<double>>();
  return Eigen::JacobiSVD<Eigen::MatrixXcd, Eigen::NoQRPreconditioner>(wide).singularValues()[0];
}

}  // namespace reclab
