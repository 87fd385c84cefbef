#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/data/image.h"

namespace reclab {

/// One number for each class.
using Scores = std::array<float, kClasses>;

/// log softmax(scale·scores).
inline Scores log_probabilities(const Scores& scores, float scale) {
  const float largest = std::ranges::max(scores);
  Scores logs{};
  float total = 0;
  for (int k = 0; k < kClasses; ++k) {
    logs[k] = scale * (scores[k] - largest);
    total += std::exp(logs[k]);
  }
  for (float& entry : logs) entry -= std::log(total);
  return logs;
}

constexpr int kNoPrediction = -1;

/// The class with the largest score, or kNoPrediction when a score has overflowed.
inline int prediction(std::span<const float> scores) {
  if (!std::ranges::all_of(scores, [](float score) { return std::isfinite(score); })) return kNoPrediction;
  return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

}  // namespace reclab
