#include "core/router/mechanism.h"

#include <cmath>
#include <complex>
#include <numbers>

#include "core/data/regimes.h"
#include "core/router/parameters.h"

namespace reclab::router {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

Latch centred(Latch latch, double band) {
  latch.on = latch.off = 0.5F;
  return latch.with_band(band);
}

/// A route under a sine, from when its start is forgotten.
Route under_sine(const Latch& latch, double omega, int steps) {
  const auto settling = static_cast<int>(15 / latch.leak);
  std::vector<float> shares(settling + steps);
  for (int step = 0; step < std::ssize(shares); ++step)
    shares[step] = static_cast<float>(0.5 + 0.5 * std::sin(omega * step));
  Route route = follow_pair(latch, shares);
  route.scores.erase(route.scores.begin(), route.scores.begin() + 2 * settling);
  route.active.erase(route.active.begin(), route.active.begin() + settling);
  return route;
}

}  // namespace

NoisyEvidence::NoisyEvidence(const Settings& settings, uint64_t seed, Split split, int index)
    : experts(static_cast<int>(settings.integer(kExperts))) {
  constexpr float kLean = 3;
  constexpr float kMemory = 0.85F;
  const RandomKey key = RandomKey(seed, "evidence").with(static_cast<uint64_t>(split)).with(index);
  regimes = draw_regimes(experts, static_cast<int>(settings.integer(kTaskLength)), key.with(0));
  std::vector<float> noise(regimes.size() * experts);
  add_gaussian_noise(key.with(1), 3.5F * static_cast<float>(settings.real(kNoise)), noise);
  for (size_t at = experts; at < noise.size(); ++at) noise[at] += kMemory * noise[at - experts];
  for (const int32_t regime : regimes) {
    float total = 0;
    for (int k = 0; k < experts; ++k)
      total += values.emplace_back(std::exp(noise[values.size()] + (k == regime ? kLean : 0)));
    for (float& share : std::span(values).last(experts)) share /= total;
  }
}

Route NoisyEvidence::followed_by(const Latch& latch) const {
  Route route = follow(latch, experts, values);
  route.regimes = regimes;
  return route;
}

Route follow_pair(const Latch& latch, const std::vector<float>& shares) {
  std::vector<float> evidence;
  for (const float share : shares) evidence.insert(evidence.end(), {1 - share, share});
  return follow(latch, 2, evidence);
}

Survey triangle_wave(const Latch& latch) {
  const Latch pair = centred(latch, latch.on - latch.off);
  // Gentle enough that the evidence for it stays between 0 and 1. Each corner falls on a step, an eighth of a
  // step past its threshold, so that rounding cannot leave it short.
  const double steps = std::max(8.0, std::ceil(3 * pair.band() / (pair.leak * pair.off)));
  const double slope = pair.band() / (steps - 0.25);
  std::vector<float> shares;
  double score = 0.5;
  for (int turn = 0; turn < 8; ++turn) {
    const double corner = turn % 2 == 0 ? pair.on + slope / 8 : pair.off - slope / 8;
    while (std::abs(corner - score) > slope / 50) {
      const double change = std::clamp(corner - score, -slope, slope);
      shares.push_back(static_cast<float>(score + change / pair.leak));
      score += change;
    }
  }
  const Route route = follow_pair(pair, shares);
  return {pair, {&route, 1}};
}

double measured_gain(const Latch& latch, double omega) {
  const auto steps = static_cast<int>(std::lround(20 * kTurn / omega));
  const Route route = under_sine(latch, omega, steps);
  std::complex<double> sum = 0;
  for (int step = 0; step < steps; ++step)
    sum += (route.scores_at(step)[1] - 0.5) * std::polar(1.0, -omega * step);
  return 4 * std::abs(sum) / steps;
}

double predicted_gain(const Latch& latch, double omega) {
  return latch.leak / std::abs(1.0 - std::polar(1.0 - latch.leak, -omega));
}

int chatter(const Latch& latch, double ratio) {
  constexpr int kPeriod = 16;
  const auto wave = [](const Latch& under) { return under_sine(under, kTurn / kPeriod, 20 * kPeriod); };
  const auto [least, greatest] = std::ranges::minmax(wave(latch).scores);
  return count_switches(wave(centred(latch, ratio * (greatest - least))).active);
}

Evaluation probe_latch(const Settings& settings, uint64_t seed) {
  const Latch latch(settings);
  std::vector<Route> routes(200);
  for (int index = 0; index < std::ssize(routes); ++index)
    routes[index] = NoisyEvidence(settings, seed, Split::Test, index).followed_by(latch);
  Evaluation evaluation{settings};
  Survey(settings, routes).record(evaluation);

  const Survey triangle = triangle_wave(latch);
  double dwell_error = triangle.dwells.empty() ? NAN : 0;
  for (const int32_t dwell : triangle.dwells)
    dwell_error = std::max(dwell_error, std::abs(dwell - triangle.band_bound));
  double gain_error = 0;
  for (const int period : {200, 40, 10, 4})
    gain_error =
        std::max(gain_error,
                 std::abs(measured_gain(latch, kTurn / period) / predicted_gain(latch, kTurn / period) - 1));
  evaluation.metrics.insert({{"triangle_bound", triangle.band_bound},
                             {"triangle_dwell_error", dwell_error},
                             {"gain_error", gain_error},
                             {"chatter_inside", chatter(latch, 0.9)},
                             {"chatter_outside", chatter(latch, 1.1)}});
  return evaluation;
}

}  // namespace reclab::router
