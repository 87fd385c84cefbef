#include "core/data/regimes.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numeric>

namespace reclab {
namespace {

constexpr float kDecay = 0.93F;
constexpr int kLeastDuration = 30;
constexpr float kMeanExtension = 30;

const std::array<std::complex<float>, kRegimes> kTurns{std::polar(kDecay, -0.9F), std::polar(kDecay, -0.3F),
                                                       std::polar(kDecay, 0.3F), std::polar(kDecay, 0.9F)};

/// u′ without its noise. The library's product would look for infinities in every step.
inline std::complex<float> turned(int regime, const float* u) {
  const std::complex<float> turn = kTurns[regime];
  return {turn.real() * u[0] - turn.imag() * u[1], turn.imag() * u[0] + turn.real() * u[1]};
}

}  // namespace

std::vector<int32_t> draw_regimes(int count, int length, RandomKey key) {
  Random random(key);
  std::vector<int32_t> regimes;
  for (int64_t regime = random.below(count); std::ssize(regimes) < length;
       regime = (regime + 1 + random.below(count - 1)) % count) {
    const auto extension =
        static_cast<int>(std::log(1 - random.uniform()) / std::log(kMeanExtension / (1 + kMeanExtension)));
    regimes.insert(regimes.end(), kLeastDuration + extension, static_cast<int32_t>(regime));
  }
  regimes.resize(length);
  return regimes;
}

Sequence regime_sequence(int length, float noise, RandomKey key) {
  std::vector<int32_t> regimes = draw_regimes(kRegimes, length, key.with(0));
  std::vector<float> path(2 * static_cast<size_t>(length + 1));
  add_gaussian_noise(key.with(1), noise, path);
  // The start has the variance that the process keeps.
  for (int i = 0; i < 2; ++i) path[i] /= std::sqrt(1 - kDecay * kDecay);
  for (int step = 0; step < length; ++step) {
    const std::complex<float> next = turned(regimes[step], &path[2 * step]);
    path[2 * step + 2] += next.real();
    path[2 * step + 3] += next.imag();
  }
  return {{path.begin(), path.end() - 2}, {path.begin() + 2, path.end()}, std::move(regimes)};
}

Filtered filter_regimes(const Sequence& sequence, float noise) {
  constexpr double kLeave = 1 / (kLeastDuration + kMeanExtension);
  std::array<double, kRegimes> belief{};
  belief.fill(1.0 / kRegimes);
  Filtered filtered;
  for (size_t at = 0; at < sequence.inputs.size(); at += 2) {
    std::complex<double> expected = 0;
    std::array<double, kRegimes> errors{};
    for (int regime = 0; regime < kRegimes; ++regime) {
      const std::complex<double> next = turned(regime, &sequence.inputs[at]);
      expected += belief[regime] * next;
      errors[regime] = std::norm(next - std::complex<double>(sequence.targets[at], sequence.targets[at + 1]));
    }
    filtered.regimes.push_back(static_cast<int32_t>(std::ranges::max_element(belief) - belief.begin()));
    filtered.outputs.insert(filtered.outputs.end(),
                            {static_cast<float>(expected.real()), static_cast<float>(expected.imag())});
    const double least = std::ranges::min(errors);
    for (int regime = 0; regime < kRegimes; ++regime)
      belief[regime] *= std::exp((least - errors[regime]) / (2.0 * noise * noise));
    const double total = std::accumulate(belief.begin(), belief.end(), 0.0);
    for (double& share : belief)
      share = (1 - kLeave) * share / total + kLeave * (1 - share / total) / (kRegimes - 1);
  }
  return filtered;
}

}  // namespace reclab
