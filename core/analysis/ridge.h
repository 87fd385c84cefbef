#pragma once

#include <Eigen/Core>

namespace reclab {

/// A linear readout with an intercept, fitted by least squares. Matrices have a row for each sample.
class RidgeReadout {
 public:
  /// Features are standardised first, so `penalty` means the same at any scale.
  RidgeReadout(const Eigen::MatrixXd& features, const Eigen::MatrixXd& targets, double penalty);

  /// One for each target.
  [[nodiscard]] Eigen::RowVectorXd mean_squared_errors(const Eigen::MatrixXd& features,
                                                       const Eigen::MatrixXd& targets) const;

 private:
  Eigen::MatrixXd weights_;
  Eigen::RowVectorXd intercepts_;
};

}  // namespace reclab
