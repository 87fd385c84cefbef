#include "core/analysis/trajectory.h"

#include <gtest/gtest.h>

#include <functional>

#include "core/numerics/random.h"

namespace reclab {
namespace {

using State = std::vector<std::complex<float>>;

State random_state(int index) {
  Random random(RandomKey(0, "state").with(index));
  State state(40);
  for (auto& entry : state) entry = {random.normal(), random.normal()};
  return state;
}

/// state 0 times `factor`, plus state `other` times `share`.
State mix(std::complex<double> factor, int other = 1, double share = 0) {
  State state = random_state(0);
  const State added = random_state(other);
  for (size_t i = 0; i < state.size(); ++i)
    state[i] = std::complex<float>(factor) * state[i] + static_cast<float>(share) * added[i];
  return state;
}

Overlaps overlaps_along(const std::function<State(int)>& state_at) {
  std::vector<State> states(32);
  for (int t = 0; t < 32; ++t) states[t] = state_at(t);
  return Overlaps({states.begin(), states.end()});
}

Behaviour behaviour(const std::function<State(int)>& state_at, int flips_every = 100) {
  std::vector<int> answers(32);
  for (int t = 0; t < 32; ++t) answers[t] = t / flips_every % 2;
  return classify(overlaps_along(state_at), answers);
}

TEST(Trajectory, TellsEachFateFromTheOthers) {
  EXPECT_EQ(behaviour([](int t) { return mix(1, 1, std::pow(0.6, t)); }).fate, Fate::Converged);
  EXPECT_EQ(behaviour([](int t) { return mix(std::pow(0.5, t)); }).fate, Fate::Converged);
  EXPECT_EQ(behaviour([](int t) { return mix(std::polar(1.0, 0.7 * t)); }).fate, Fate::FixedUpToPhase);
  EXPECT_EQ(behaviour(random_state, 2).fate, Fate::Flipping);
  EXPECT_EQ(behaviour(random_state).fate, Fate::Moving);
  EXPECT_EQ(behaviour([](int t) { return mix(1, 1, 0.0004 * t); }).fate, Fate::Moving);
  EXPECT_EQ(behaviour([](int t) { return mix(std::pow(1.3, t)); }).fate, Fate::Diverged);
  EXPECT_EQ(behaviour([](int t) { return mix(t < 20 ? 1 : NAN); }).fate, Fate::Diverged);
}

TEST(Trajectory, FindsTheLeastPeriodOfACycleAfterATransient) {
  for (int period = 2; period <= 12; ++period) {
    const auto state_at = [&](int t) { return mix(1 + std::pow(0.2, t), 1 + t % period, 0.1); };
    EXPECT_EQ(behaviour(state_at, 1), (Behaviour{Fate::Cycle, period}));
  }
}

TEST(Trajectory, ThePrincipalPathOfAPlaneFigureKeepsItsDistances) {
  const Overlaps overlaps = overlaps_along([](int t) { return mix(5 + 3 * std::cos(t), 1, std::sin(t)); });
  const auto path = overlaps.principal_path();
  for (int t = 1; t < 32; ++t) EXPECT_NEAR(std::abs(path[t] - path[0]), overlaps.distance(t, 0), 1e-3);
  EXPECT_GT(std::abs(path[0].real()), 10 * std::abs(path[0].imag()));
}

}  // namespace
}  // namespace reclab
