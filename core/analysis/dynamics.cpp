#include "core/analysis/dynamics.h"

#include <cmath>
#include <numeric>

#include "core/numerics/random.h"
#include "core/numerics/thread_pool.h"

namespace reclab {
namespace {

/// Scales `v` to unit length and returns the length that it had.
double normalise(Dynamics::Vector& v) {
  double squares = 0;
  for (const double entry : v) squares += entry * entry;
  const double length = std::sqrt(squares);
  if (length > 0) {
    for (float& entry : v) entry = static_cast<float>(entry / length);
  }
  return length;
}

double largest_singular_value(const Dynamics& dynamics, const Dynamics::Vector& state, int t,
                              Dynamics::Vector v) {
  constexpr int kMostIterations = 50;
  double estimate = 0;
  for (int i = 0; i < kMostIterations; ++i) {
    Dynamics::Vector image = dynamics.push_forward(state, t, v);
    normalise(image);
    v = dynamics.pull_back(state, t, image);
    const double previous = estimate;
    estimate = normalise(v);
    if (!(estimate - previous > 1e-3 * estimate)) break;
  }
  return estimate;
}

}  // namespace

std::vector<Dynamics::Vector> trajectory_of(const Dynamics& dynamics, int steps) {
  std::vector<Dynamics::Vector> states{dynamics.initial_state()};
  for (int t = 0; t < steps; ++t) states.push_back(dynamics.step(states.back(), t));
  return states;
}

std::vector<double> lyapunov_exponents(const Dynamics& dynamics, int count) {
  Dynamics::Vector state = dynamics.initial_state();
  std::vector<Dynamics::Vector> frame(std::min<size_t>(count, state.size()), Dynamics::Vector(state.size()));
  std::vector<double> exponents(frame.size());
  const int first_counted = dynamics.steps() / 10;
  for (int t = -1; t < dynamics.steps(); ++t) {
    for (size_t i = 0; i < frame.size(); ++i) {
      Dynamics::Vector& v = frame[i];
      if (t < 0) {
        add_gaussian_noise(RandomKey(0, "disturbance").with(i), 1, v);
      } else {
        v = dynamics.push_forward(state, t, v);
      }
      for (const Dynamics::Vector& earlier : std::span(frame).first(i)) {
        const auto along = static_cast<float>(std::inner_product(v.begin(), v.end(), earlier.begin(), 0.0));
        for (size_t k = 0; k < v.size(); ++k) v[k] -= along * earlier[k];
      }
      const double growth = normalise(v);
      if (t >= first_counted) exponents[i] += std::log(growth) / (dynamics.steps() - first_counted);
    }
    if (t >= 0) state = dynamics.step(state, t);
  }
  if (std::ranges::none_of(exponents, [](double exponent) { return std::isnan(exponent); }))
    std::ranges::sort(exponents, std::greater());
  return exponents;
}

Amplification amplification_along(const Dynamics& dynamics, int steps) {
  const std::vector<Dynamics::Vector> states = trajectory_of(dynamics, steps);
  Dynamics::Vector start(states[0].size());
  add_gaussian_noise(RandomKey(0, "disturbance"), 1, start);
  normalise(start);

  Amplification result;
  Dynamics::Vector carried = start;
  for (int t = 0; t < steps; ++t) {
    carried = dynamics.push_forward(states[t], t, carried);
    result.carried.push_back(normalise(carried));
  }
  result.worst_case.resize(steps);
  parallel_for(steps,
               [&](int t) { result.worst_case[t] = largest_singular_value(dynamics, states[t], t, start); });
  return result;
}

}  // namespace reclab
