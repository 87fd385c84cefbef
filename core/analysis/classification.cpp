#include "core/analysis/classification.h"
#include <algorithm>

namespace reclab {

double wilson_bound(double share, double samples, double z) {
  const double pull = z * z / samples;
  return (share + pull / 2 + z * std::sqrt((share * (1 - share) + pull / 4) / samples)) / (1 + pull);
}

void ClassificationTally::add(const Scores& scores, float logit_scale, int label, int previous) {
  const int predicted = prediction(scores);
  ++samples_;
  ++class_samples_[label];
  if (predicted == label) {
    ++right_;
    ++class_right_[label];
  }
  if (predicted != previous) {
    ++changed_;
    if (predicted == label) ++wrong_to_right_;
    if (previous == label) ++right_to_wrong_;
  }
  const Scores logs = log_probabilities(scores, logit_scale);
  cross_entropy_ -= logs[label];
  const size_t right = predicted == label ? 1 : 0;
  for (int other = 0; other < kClasses; ++other)
    beats_[label][other] += scores[label] > scores[other] ? 1 : 0;
  confidence_[right] += std::exp(std::ranges::max(logs));
  for (const float entry : logs) entropy_[right] -= std::exp(entry) * entry;
}

double commonest_share(const std::vector<int32_t>& labels) {
  std::vector<double> counts(std::ranges::max(labels) + 1);
  for (const int32_t label : labels) ++counts[label];
  return std::ranges::max(counts) / static_cast<double>(labels.size());
}

}  // namespace reclab
