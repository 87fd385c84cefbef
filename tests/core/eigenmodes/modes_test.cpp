// Jacobians, eigenvectors, exponents and fixed points, against known answers.
#include "core/analysis/modes.h"

#include <gmock/gmock.h>

#include "core/analysis/pulled_back.h"
#include "core/eigenmodes/model.h"
#include "core/eigenmodes/subject.h"
#include "tests/support/machines.h"
#include "tests/support/preset_runs.h"
#include "tests/support/refusal.h"

namespace reclab::eigenmodes {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

Vector noise(size_t size, const char* purpose) {
  Vector values(size);
  add_gaussian_noise(RandomKey(0, purpose), 1, values);
  return values;
}

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

struct Case {
  std::string name;
  std::string preset;
  Assignments assignments;
};

std::ostream& operator<<(std::ostream& out, const Case& model) { return out << model.name; }

class EveryModel : public ::testing::TestWithParam<Case> {};

TEST_P(EveryModel, HasJacobianProductsThatAgreeWithFiniteDifferences) {
  Host host = host_of(scene_of(preset_run(GetParam().preset, GetParam().assignments)));
  add_gaussian_noise(RandomKey(2, "test weights"), 0.05F, host.weights);
  const Passage passage(host, Split::Validation, 1);
  const Dynamics& dynamics = *passage.dynamics;
  constexpr int kStep = 4;
  const Vector& state = passage.states[kStep];
  dynamics.require_smooth(state, kStep);
  const Vector v = noise(state.size(), "v");
  const Vector w = noise(state.size(), "w");
  static constexpr float kNudge = 3e-4F;
  const auto slope_of = [&](const auto& stepped) {
    Vector slope = stepped(kNudge);
    std::ranges::transform(slope, stepped(-kNudge), slope.begin(),
                           [](float a, float b) { return (a - b) / (2 * kNudge); });
    return slope;
  };
  const Vector pushed = dynamics.push_forward(state, kStep, v);
  EXPECT_LT(relative_error(pushed, slope_of([&](float by) {
                             Vector moved = state;
                             for (size_t i = 0; i < moved.size(); ++i) moved[i] += by * v[i];
                             return dynamics.step(moved, kStep);
                           })),
            1e-2);
  Vector at_weights(host.weights.size());
  const Vector pulled = dynamics.adjoint(state, kStep, w, at_weights);
  EXPECT_NEAR(dot(w, pushed), dot(v, pulled), 1e-4 * std::sqrt(dot(w, w) * dot(pushed, pushed)));
  if (host.weights.empty()) return;

  // Along the gradient itself, the slope is its length.
  const auto length = static_cast<float>(std::sqrt(dot(at_weights, at_weights)));
  const Vector slope = slope_of([&](float by) {
    Host moved = host;
    for (size_t i = 0; i < at_weights.size(); ++i) moved.weights[i] += 10 * by * at_weights[i] / length;
    return moved.dynamics(Split::Validation, 1)->step(state, kStep);
  });
  EXPECT_NEAR(dot(w, slope) / 10, length, 1e-2 * length);
}

INSTANTIATE_TEST_SUITE_P(
    Eigenmodes, EveryModel,
    ::testing::Values(
        Case{"Photonic", "photonic/quickstart", {"photonic.channels=2"}},
        Case{"DampedPhotonic",
             "eigenmodes/photonic-modes",
             {"photonic.channels=1", "defence.uniform=0.2", "defence.damping=0.5",
              "defence.coordinates=400,1200"}},
        Case{"Oscillator", "oscillator/pendulum", {}}, Case{"FreePair", "oscillator/limit-cycle", {}},
        Case{"DampedGru", "eigenmodes/flip-flop", {"defence.damping=0.5", "defence.coordinates=1,5"}},
        Case{"Router", "router/four-regimes", {"network.width=6", "router.tau_x=2", "router.tau_r=5"}},
        Case{"SoftTransformer",
             "router/four-regimes",
             {"network.width=6", "router.routing=soft", "router.encoder=transformer", "task.length=9"}},
        Case{"RoutersGru", "router/four-regimes", {"router.routing=gru"}},
        Case{"Stieltjes", "stieltjes/event-stream", {"network.width=9", "network.layers=2"}},
        Case{"Euler", "stieltjes/event-stream", {"network.width=9", "stieltjes.method=euler"}},
        Case{"Clock", "stieltjes/clock", {}}, Case{"Linear", "eigenmodes/resolvent", {}}),
    ::testing::PrintToStringParamName());

TEST(Arnoldi, AgreesWithTheDenseSolverOnBothSides) {
  for (const char* preset : {"eigenmodes/resolvent", "eigenmodes/red-team"}) {
    const auto passage = passage_of(scene_of(preset_run(preset, {"network.cell=rnn"})));
    const Jacobian matrix(*passage->dynamics, passage->states[20], 20);
    const Jacobian products(*passage->dynamics, passage->states[20], 20, {}, 0);
    ASSERT_TRUE(matrix.dense() && !products.dense());
    const Modes dense(matrix);
    const Modes iterated(products);
    ASSERT_EQ(iterated.values().size(), 6);
    for (int index = 0; index < 6; ++index) {
      const Mode expected = dense.mode(index);
      const Mode actual = iterated.mode(index);
      EXPECT_LT(std::abs(actual.value - expected.value), 1e-4) << preset << index;
      EXPECT_LT(relative_error(actual.right, expected.right), 2e-3);
      EXPECT_LT(relative_error(actual.left, expected.left), 2e-3);
      EXPECT_LT(std::max(expected.left_residual, expected.right_residual), 1e-6);
      EXPECT_LT(std::max(actual.left_residual, actual.right_residual), 1e-4);
    }
  }
}

/// x′ = A·x for a matrix given by rows.
class Given final : public PulledBack {
 public:
  explicit Given(std::vector<Vector> rows) : rows_(std::move(rows)) {}
  [[nodiscard]] int steps() const override { return 1; }
  [[nodiscard]] Anatomy anatomy() const override { return {}; }
  [[nodiscard]] Vector initial_state() const override { return Vector(rows_.size()); }
  [[nodiscard]] Vector step(const Vector& state, int t) const override {
    return push_forward(initial_state(), t, state);
  }
  [[nodiscard]] Vector readout(const Vector& state) const override { return state; }
  [[nodiscard]] Vector adjoint(const Vector& /*state*/, int /*t*/, const Vector& v,
                               std::span<float> /*at_weights*/) const override {
    Vector image(v.size());
    for (size_t row = 0; row < v.size(); ++row) {
      for (size_t column = 0; column < v.size(); ++column) image[column] += rows_[row][column] * v[row];
    }
    return image;
  }

 private:
  std::vector<Vector> rows_;
};

TEST(Modes, SayWhyThereIsNoRanking) {
  const auto refusal = [](const std::vector<Vector>& rows, int largest_dense = 100) {
    const Given given(rows);
    return refusal_of([&] {
      static_cast<void>(
          Modes(Jacobian(given, given.initial_state(), 0, {}, largest_dense), {}, {2, 3}).mode(0));
    });
  };
  EXPECT_EQ(refusal({{0.9F, 1}, {0, 0.5F}}), "(accepted)");
  EXPECT_THAT(refusal({{0, 0}, {0, 0}}), HasSubstr("Jacobian is zero"));
  EXPECT_THAT(refusal({{0.9F, 1}, {0, 0.9F}}), HasSubstr("defective"));
  EXPECT_THAT(refusal({{0.9F, 0}, {0, 0.9F}}), HasSubstr("shared by 2 modes"));
  EXPECT_THAT(refusal({{0, 1}, {0, 0}}), HasSubstr("eigenvalue 0"));
  // Every eigenvalue of a cyclic shift has the same modulus.
  std::vector<Vector> shift(200, Vector(200));
  for (size_t row = 0; row < shift.size(); ++row) shift[row][(row + 1) % shift.size()] = 1;
  EXPECT_THAT(refusal(shift), HasSubstr("Arnoldi's method did not converge"));
  EXPECT_THAT(refusal_of([] { focus_of(scene_of(preset_run("eigenmodes/resolvent"), {"modes.k=65"})); }),
              HasSubstr("only 64 actuators"));
  EXPECT_THAT(refusal_of([] { finished(preset_run("eigenmodes/flip-flop", {"modes.k=25"})); }),
              HasSubstr("only 24 actuators"));
}

TEST(Modes, AreRefusedOnTheRoutersSwitchingBoundary) {
  const reclab::Run run =
      preset_run("router/four-regimes", {"network.width=4", "router.experts=2", "router.on=0.6",
                                         "router.off=0.4", "router.evidence=0", "router.tau_h=200"});
  const auto passage = passage_of(scene_of(run));
  Vector state = passage->states[0];
  const auto refusal_at = [&](float active_score) {
    state[8] = active_score;
    state[9] = 1 - active_score;
    return refusal_of([&] { const Jacobian jacobian(*passage->dynamics, state, 0); });
  };
  EXPECT_EQ(refusal_at(0.45F), "(accepted)");
  EXPECT_EQ(refusal_at(0.35F), "(accepted)");
  // The step itself moves the score a little, so the boundary is only near η_off.
  std::string near;
  for (int thousandths = 397; thousandths <= 402; ++thousandths)
    near += refusal_at(static_cast<float>(thousandths) / 1000);
  EXPECT_THAT(near, HasSubstr("switching boundary"));
}

TEST(Modes, ThatTheOutputCannotSeeGetNoRankingAndArePassedOver) {
  // Under a hard gate the slow context moves only the scores.
  Scene scene = scene_of(preset_run("router/four-regimes", {"network.width=6"}));
  scene.cursor.time = 100;
  EXPECT_GT(mode_index(scene), 0);
  EXPECT_GT(focus_of(scene)->leverage.gain(focus_of(scene)->chosen), 1e-3);
  scene.cursor.mode = 0;
  EXPECT_THAT(refusal_of([&] { focus_of(scene); }), HasSubstr("does not see mode 0"));
}

TEST(Modes, StopWhenAskedTo) {
  Scene scene = scene_of(preset_run("photonic/quickstart"));
  const std::stop_source source;
  source.request_stop();
  scene.stop = source.get_token();
  EXPECT_THROW(point_of(scene), Cancelled);
}

TEST(Lyapunov, AnUnforcedPairOnItsCycleHasZeroAndMinusMu) {
  constexpr double kStep = 0.05;
  const auto passage = passage_of(scene_of(preset_run(
      "oscillator/limit-cycle", {"oscillator.mu=0.6", "task.length=8000", "oscillator.step=0.05"})));
  const std::vector<double> exponents = lyapunov_exponents(*passage->dynamics, 5);
  ASSERT_EQ(exponents.size(), 2);
  EXPECT_NEAR(exponents[0] / kStep, 0, 0.005);
  EXPECT_NEAR(exponents[1] / kStep, -0.6, 0.005);
}

TEST(FixedPoints, TheTrainedFlipFlopHasAStableOneAtEachCorner) {
  const reclab::Run run = finished(preset_run("eigenmodes/flip-flop"));
  EXPECT_THAT(broken_checks(run), ::testing::IsEmpty());
  const auto passage = passage_of(scene_of(run));
  std::multiset<int> corners;
  int saddles = 0;
  for (const FixedPoint& point : fixed_points_of(*passage, 99, {})) {
    saddles += static_cast<int>(point.is_fixed() && point.unstable_modes == 1);
    if (!point.is_stable()) continue;
    int corner = 0;
    for (const float bit : passage->dynamics->readout(point.state)) {
      EXPECT_NEAR(std::abs(bit), 1, 0.1);
      corner = 2 * corner + static_cast<int>(bit > 0);
    }
    corners.insert(corner);
  }
  EXPECT_THAT(corners, ::testing::ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
  EXPECT_GE(saddles, 6);
}

}  // namespace
}  // namespace reclab::eigenmodes
