#include "core/forecast/autoregression.h"
#include <Eigen/Dense>
#include <algorithm>
#include <cmath>
#include <utility>

namespace reclab::forecast {

namespace {

using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

int regressors(const Sizes& sizes, int earlier_changes) {
  return 1 + sizes.features() + earlier_changes * sizes.channels;
}

/// A one, the latest features, and then the changes from the newest back.
double regressor(const Sizes& sizes, const Sequence& sequence, int index) {
  const float* latest = &sequence.inputs[(sizes.window - 1) * sizes.features()];
  if (index <= sizes.features()) return index == 0 ? 1 : latest[index - 1];
  const int past = index - 1 - sizes.features();
  return latest[past % sizes.channels - (1 + past / sizes.channels) * sizes.features()];
}

}  // namespace

Autoregression::Autoregression(const Sizes& sizes, const sequence::Batch& windows) : sizes_(sizes) {
  constexpr int kMostRegressors = 256;
  const int longest =
      std::clamp((std::min(kMostRegressors, windows.size / 3) - regressors(sizes, 0)) / sizes.channels, 0,
                 sizes.window - 2);
  Matrix design(windows.size, regressors(sizes, longest));
  Matrix targets(windows.size, sizes.outputs());
  parallel_for(windows.size, [&](int row) {
    const Sequence sequence = windows.sequence(row);
    for (int i = 0; i < design.cols(); ++i) design(row, i) = regressor(sizes, sequence, i);
    for (int i = 0; i < targets.cols(); ++i) targets(row, i) = sequence.targets[i];
  });
  // The least of ridges: even waits and constant channels leave some columns at 0.
  Eigen::MatrixXd gram = 1e-6 * windows.size * Eigen::MatrixXd::Identity(design.cols(), design.cols());
  gram.selfadjointView<Eigen::Lower>().rankUpdate(design.transpose());
  // The factor of a shorter fit is the corner of the longest one's, so each fit explains a part of the same
  // sum.
  const Eigen::MatrixXd factor = gram.llt().matrixL();
  const Eigen::MatrixXd explained = factor.triangularView<Eigen::Lower>().solve(design.transpose() * targets);
  int best = regressors(sizes, 0);
  double least = INFINITY;
  for (int changes = 0; changes <= longest; ++changes) {
    const int count = regressors(sizes, changes);
    const double left = std::max(targets.squaredNorm() - explained.topRows(count).squaredNorm(), 1e-12);
    const double criterion = windows.size * std::log(left) + 2 * count;
    if (criterion < std::exchange(least, std::min(least, criterion))) best = count;
  }
  const Matrix fitted = factor.topLeftCorner(best, best)
                            .transpose()
                            .triangularView<Eigen::Upper>()
                            .solve(explained.topRows(best));
  matrix_.assign(fitted.data(), fitted.data() + fitted.size());
}

Autoregression::Autoregression(const Kept& kept, const Sizes& sizes)
    : sizes_(sizes), matrix_(kept.values<double>("linear/matrix")) {
  if (std::ssize(matrix_) / sizes.outputs() > regressors(sizes, sizes.window - 1))
    throw InputError(TR("The run's /data/linear is damaged."));
}

void Autoregression::keep(Kept& kept) const {
  kept.arrays["linear/matrix"] = {
      {std::ssize(matrix_) / sizes_.outputs(), sizes_.outputs()}, {"regressor", "output"}, matrix_};
}

void Autoregression::answer(const Sequence& sequence, float* outputs) const {
  const int count = sizes_.outputs();
  std::vector<double> sums(count);
  for (int index = 0; index < std::ssize(matrix_) / count; ++index) {
    const double value = regressor(sizes_, sequence, index);
    for (int output = 0; output < count; ++output) sums[output] += value * matrix_[index * count + output];
  }
  std::ranges::copy(sums, outputs);
}

}  // namespace reclab::forecast
