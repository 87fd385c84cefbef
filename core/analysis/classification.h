#pragma once

#include <vector>

#include "core/analysis/softmax.h"

namespace reclab {

/// The end of Wilson's interval for a share of so many samples, `z` standard errors above it or below.
double wilson_bound(double share, double samples, double z);

/// What a classifier answered for a set of samples at one time step, and how that differs from the step
/// before.
class ClassificationTally {
 public:
  /// `previous` is the prediction for this sample one step earlier.
  void add(const Scores& scores, float logit_scale, int label, int previous);

  [[nodiscard]] double accuracy() const { return right_ / samples_; }
  /// NaN for a class with no samples.
  [[nodiscard]] double class_accuracy(int label) const { return class_right_[label] / class_samples_[label]; }
  [[nodiscard]] double cross_entropy() const { return cross_entropy_ / samples_; }
  /// The mean probability of the predicted class.
  [[nodiscard]] double confidence() const { return confidence_ / samples_; }
  [[nodiscard]] double entropy() const { return entropy_ / samples_; }

  [[nodiscard]] double changed() const { return changed_; }
  [[nodiscard]] double wrong_to_right() const { return wrong_to_right_; }
  [[nodiscard]] double right_to_wrong() const { return right_to_wrong_; }

 private:
  double samples_ = 0;
  double right_ = 0;
  std::array<double, kClasses> class_samples_{};
  std::array<double, kClasses> class_right_{};
  double cross_entropy_ = 0;
  double confidence_ = 0;
  double entropy_ = 0;
  double changed_ = 0;
  double wrong_to_right_ = 0;
  double right_to_wrong_ = 0;
};

}  // namespace reclab
