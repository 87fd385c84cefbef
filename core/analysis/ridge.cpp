#include "core/analysis/ridge.h"

#include <Eigen/Cholesky>

namespace reclab {

RidgeReadout::RidgeReadout(const Eigen::MatrixXd& features, const Eigen::MatrixXd& targets, double penalty) {
  const Eigen::RowVectorXd means = features.colwise().mean();
  const Eigen::MatrixXd centred = features.rowwise() - means;
  Eigen::MatrixXd gram = centred.transpose() * centred;
  gram.diagonal() *= 1 + penalty;
  weights_ = gram.ldlt().solve(centred.transpose() * targets);
  intercepts_ = targets.colwise().mean() - means * weights_;
}

Eigen::RowVectorXd RidgeReadout::mean_squared_errors(const Eigen::MatrixXd& features,
                                                     const Eigen::MatrixXd& targets) const {
  const Eigen::MatrixXd errors = (features * weights_ - targets).rowwise() + intercepts_;
  return errors.cwiseAbs2().colwise().mean();
}

}  // namespace reclab
