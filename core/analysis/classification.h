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
  [[nodiscard]] double confidence() const { return (confidence_[0] + confidence_[1]) / samples_; }
  [[nodiscard]] double entropy() const { return (entropy_[0] + entropy_[1]) / samples_; }
  /// Over the right answers alone, or the wrong ones. NaN when there are none.
  [[nodiscard]] double confidence(bool right) const { return confidence_[right ? 1 : 0] / count(right); }
  [[nodiscard]] double entropy(bool right) const { return entropy_[right ? 1 : 0] / count(right); }
  /// Of the samples of two classes, the share whose own score beats the other class's.
  [[nodiscard]] double pair_accuracy(int first, int second) const {
    return (beats_[first][second] + beats_[second][first]) / (class_samples_[first] + class_samples_[second]);
  }

  [[nodiscard]] double changed() const { return changed_; }
  [[nodiscard]] double wrong_to_right() const { return wrong_to_right_; }
  [[nodiscard]] double right_to_wrong() const { return right_to_wrong_; }

 private:
  [[nodiscard]] double count(bool right) const { return right ? right_ : samples_ - right_; }

  double samples_ = 0;
  double right_ = 0;
  std::array<double, kClasses> class_samples_{};
  std::array<double, kClasses> class_right_{};
  double cross_entropy_ = 0;
  std::array<double, 2> confidence_{};  ///< Of wrong answers, and of right ones.
  std::array<double, 2> entropy_{};
  std::array<std::array<double, kClasses>, kClasses> beats_{};
  double changed_ = 0;
  double wrong_to_right_ = 0;
  double right_to_wrong_ = 0;
};

/// What always giving one answer would get right.
double commonest_share(const std::vector<int32_t>& labels);

}  // namespace reclab
