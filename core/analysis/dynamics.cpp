#include "core/analysis/dynamics.h"

#include <cmath>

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

Amplification amplification_along(const Dynamics& dynamics, int steps) {
  std::vector<Dynamics::Vector> states{dynamics.initial_state()};
  Dynamics::Vector start(states[0].size());
  add_gaussian_noise(RandomKey(0, "disturbance"), 1, start);
  normalise(start);

  Amplification result;
  Dynamics::Vector carried = start;
  for (int t = 0; t < steps; ++t) {
    carried = dynamics.push_forward(states[t], t, carried);
    result.carried.push_back(normalise(carried));
    states.push_back(dynamics.step(states[t], t));
  }
  result.worst_case.resize(steps);
  parallel_for(steps,
               [&](int t) { result.worst_case[t] = largest_singular_value(dynamics, states[t], t, start); });
  return result;
}

}  // namespace reclab
