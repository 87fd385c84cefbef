#include "core/training/adam.h"

#include <array>
#include <cmath>
#include <numbers>

#include "core/numerics/thread_pool.h"

namespace reclab {

double gradient_norm(std::span<const float> gradient) {
  // Several running sums, so that the additions do not wait for each other.
  std::array<double, 8> sums{};
  const size_t whole = gradient.size() / sums.size() * sums.size();
  for (size_t i = 0; i < whole; i += sums.size()) {
    for (size_t j = 0; j < sums.size(); ++j)
      sums[j] += static_cast<double>(gradient[i + j]) * gradient[i + j];
  }
  for (const double entry : gradient.subspan(whole)) sums[0] += entry * entry;
  return std::sqrt(std::accumulate(sums.begin(), sums.end(), 0.0));
}

double schedule(int64_t step, int64_t total_steps) {
  const auto total = static_cast<double>(total_steps);
  const double rise = std::min(1.0, static_cast<double>(step + 1) / (0.02 * total));
  return rise * 0.5 * (1 + std::cos(std::numbers::pi * static_cast<double>(step) / total));
}

Checkpoint adam_step(const Checkpoint& from, std::span<const float> gradient, std::span<const float> paces,
                     double gradient_scale, double learning_rate) {
  constexpr float kFirstDecay = 0.9F;
  constexpr float kSecondDecay = 0.999F;
  constexpr float kEpsilon = 1e-8F;
  Checkpoint next = from;
  ++next.step;
  const auto scale = static_cast<float>(gradient_scale);
  const auto stride = static_cast<float>(learning_rate / (1 - std::pow(kFirstDecay, next.step)));
  const auto unbias = static_cast<float>(1 / (1 - std::pow(kSecondDecay, next.step)));
  float* weights = next.weights.data();
  float* first = next.first_moment.data();
  float* second = next.second_moment.data();
  parallel_chunks(gradient.size(), [=](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const float slope = scale * gradient[i];
      first[i] = kFirstDecay * first[i] + (1 - kFirstDecay) * slope;
      second[i] = kSecondDecay * second[i] + (1 - kSecondDecay) * slope * slope;
      weights[i] -= stride * paces[i] * first[i] / (std::sqrt(unbias * second[i]) + kEpsilon);
    }
  });
  return next;
}

}  // namespace reclab
