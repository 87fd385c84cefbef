// The fused kernels against LibTorch's autograd and against finite differences.
#include <gtest/gtest.h>

#include "core/photonic/cavity.h"
#include "core/photonic/model.h"
#include "tests/support/machines.h"
#include "tests/support/vector_targets.h"

namespace reclab::photonic {
namespace {

using namespace reclab::testing;

struct Case {
  const char* name;
  int batch;
  int passes;
  Assignments assignments;
};

std::ostream& operator<<(std::ostream& out, const Case& shape) { return out << shape.name; }

class Agreement : public ::testing::TestWithParam<Case> {
 protected:
  void expect_same_gradient(Backend& candidate, Backend& oracle) const {
    const std::vector<float> passes = supervision(GetParam().passes, 0.3);
    std::vector<float> actual(weights.size());
    std::vector<float> expected(weights.size());
    const BatchScore score = candidate.differentiate(machine, weights, batch, passes, actual);
    const BatchScore reference = oracle.differentiate(machine, weights, batch, passes, expected);
    EXPECT_NEAR(score.loss, reference.loss, 1e-4 * reference.loss);
    EXPECT_NEAR(score.accuracy, reference.accuracy, 1e-12);
    size_t begin = 0;
    for (const WeightBlock& block : weight_layout(machine)) {
      const size_t count = element_count(block.shape);
      EXPECT_LT(
          relative_error(std::span(actual).subspan(begin, count), std::span(expected).subspan(begin, count)),
          2e-4)
          << block.name;
      begin += count;
    }
  }

  void expect_same_frames(Backend& candidate, Backend& oracle) const {
    const auto actual = candidate.trace(machine, weights, batch, GetParam().passes, Keep::Fields);
    const auto expected = oracle.trace(machine, weights, batch, GetParam().passes, Keep::Fields);
    ASSERT_EQ(actual.size(), batch.size);
    for (int sample = 0; sample < batch.size; ++sample) {
      for (int t = 0; t <= GetParam().passes; ++t) {
        const Frame& frame = actual[sample].frames.at(t);
        const Frame& reference = expected.at(sample).frames.at(t);
        EXPECT_LT(relative_error(frame.field, reference.field), 2e-5);
        EXPECT_LT(relative_error(frame.detectors, reference.detectors), 5e-5);
        EXPECT_NEAR(frame.norm, reference.norm, 1e-4 * reference.norm);
        EXPECT_NEAR(frame.change, reference.change, 1e-4 * reference.norm);
      }
    }
  }

  const Machine machine{photonic_settings(GetParam().assignments)};
  const std::vector<float> weights = busy_weights(machine);
  const Batch batch{GetParam().batch, random_example};
};

TEST_P(Agreement, FusedGradientIsAutogradsOnEveryTarget) {
  on_every_target([&] { expect_same_gradient(*make_fused_backend(), *make_tensor_backend(Device::Cpu)); });
}

TEST_P(Agreement, FusedFramesAreLibTorchsOnEveryTarget) {
  on_every_target([&] { expect_same_frames(*make_fused_backend(), *make_tensor_backend(Device::Cpu)); });
}

TEST_P(Agreement, CudaGivesTheFusedResults) {
  if (cuda_device_count() == 0) GTEST_SKIP() << "LibTorch finds no CUDA device";
  expect_same_gradient(*make_tensor_backend(Device::Cuda), *make_fused_backend());
  expect_same_frames(*make_tensor_backend(Device::Cuda), *make_fused_backend());
}

TEST_P(Agreement, JacobianProductsMatchDifferencesAndEachOther) {
  on_every_target([&] {
    const Cavity cavity(machine, weights, random_example(0).question);
    const Dynamics::Vector state = cavity.step(cavity.initial_state(), 0);
    const Scores detected =
        make_fused_backend()->trace(machine, weights, batch, 1, Keep::Summaries)[0].frames[1].detectors;
    EXPECT_LT(relative_error(cavity.readout(state), Dynamics::Vector(detected.begin(), detected.end())),
              1e-6);

    Dynamics::Vector v(state.size());
    add_gaussian_noise(RandomKey(5, "v"), 1, v);
    const auto moved = [&](float by) {
      Dynamics::Vector there = state;
      for (size_t i = 0; i < there.size(); ++i) there[i] += by * v[i];
      return cavity.step(there, 1);
    };
    constexpr float kStep = 1e-3F;
    Dynamics::Vector difference = moved(kStep);
    const Dynamics::Vector behind = moved(-kStep);
    for (size_t i = 0; i < behind.size(); ++i) difference[i] = (difference[i] - behind[i]) / (2 * kStep);
    const Dynamics::Vector pushed = cavity.push_forward(state, 1, v);
    EXPECT_LT(relative_error(pushed, difference), 3e-3);

    const auto dot = [](const auto& a, const auto& b) {
      return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const double expected = dot(difference, pushed);
    EXPECT_NEAR(dot(cavity.pull_back(state, 1, difference), v), expected, 1e-4 * expected);
  });
}

INSTANTIATE_TEST_SUITE_P(
    Photonic, Agreement,
    ::testing::Values(
        Case{"Default", 3, 4, {}}, Case{"OneSampleOnePass", 1, 1, {}},
        Case{"OneChannelLongReach",
             37,
             2,
             {"photonic.channels=1", "photonic.reaches=14,9,3", "photonic.detector_size=6"}},
        Case{"Kerr",
             7,
             2,
             {"photonic.response=kerr", "photonic.alpha=0.1", "photonic.channels=3", "photonic.reaches=1,5"}},
        Case{"Linear", 5, 3, {"photonic.response=linear", "photonic.channels=2", "photonic.reaches=7"}},
        Case{"UntiedCoarseCopies",
             3,
             4,
             {"photonic.copies=3", "photonic.mask_pitch=3", "photonic.reaches=2,9", "photonic.channels=2"}},
        Case{"OneBrightInjection",
             2,
             3,
             {"photonic.reinject=false", "photonic.input_energy=4", "photonic.reaches=3"}},
        Case{"LossAndNoise",
             3,
             3,
             {"photonic.loss=0.4", "photonic.noise=0.05", "photonic.alpha=2.5", "photonic.channels=5"}}));

}  // namespace
}  // namespace reclab::photonic
