// The adjoint against finite differences and autograd, and what it does when a solve fails.
#include <gmock/gmock.h>

#include "core/stieltjes/gradient_check.h"
#include "core/stieltjes/model.h"
#include "core/stieltjes/parameters.h"
#include "core/stieltjes/trace.h"
#include "tests/support/gradients.h"
#include "tests/support/preset_runs.h"
#include "tests/support/refusal.h"
#include "tests/support/vector_targets.h"

namespace reclab::stieltjes {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

Settings settings_with(const Assignments& assignments) {
  return preset_run("stieltjes/event-stream", assignments).experiment.settings;
}

/// Each sequence has a length and a clock of its own, with flats, slopes, atoms and a reset.
Sequence ragged(const Stack& stack, int index) {
  Random random(RandomKey(index, "ragged"));
  Sequence sequence{.targets = {static_cast<float>(index % 4)}};
  for (int step = 0; step < 4 + index * 3 % 7; ++step) {
    const int64_t kind = random.below(4);
    const Jump jump = step == 1 && index % 3 == 0 ? Jump::Reset : kind < 2 ? Jump::Event : Jump::None;
    sequence.clock.push_back(
        {random.uniform(0, 0.7F), kind % 2 == 0 ? random.uniform(0, 6) : 0, kind == 0, jump});
    for (int input = 0; input < stack.task.shape.inputs; ++input) sequence.inputs.push_back(random.normal());
  }
  return sequence;
}

struct Case {
  std::string name;
  int batch;
  Assignments assignments;
};

std::ostream& operator<<(std::ostream& out, const Case& shape) { return out << shape.name; }

class Stacks : public ::testing::TestWithParam<Case> {
 protected:
  static Settings settings_of(const Case& shape) {
    Assignments all{"network.width=7", "network.layers=2", "stieltjes.tolerance=1e-6", "stieltjes.substeps=3",
                    "stieltjes.iterations=100"};
    all.insert(all.end(), shape.assignments.begin(), shape.assignments.end());
    return settings_with(all);
  }

  Stacks() { add_gaussian_noise(RandomKey(2, "test weights"), 0.1F, weights); }

  void expect_agreement(Device device) const {
    std::vector<float> actual(weights.size(), std::nanf(""));
    std::vector<float> expected(weights.size());
    sequence::Groups groups;
    Cost cost;
    const Answers fused = answer_fused(stack, weights, batch, groups, actual, cost);
    const Answers reference = on_tensors().answer(stack, weights, batch, device, expected);
    EXPECT_EQ(cost.unconverged, 0);
    EXPECT_NEAR(fused.loss, reference.loss, 1e-4 * reference.loss);
    EXPECT_LT(relative_error(fused.outputs, reference.outputs), 1e-4);
    expect_same_gradient(stack.plan.layout, actual, expected, 1e-3);
  }

  Stack stack{settings_of(GetParam())};
  std::vector<float> weights = stack.initial_weights(1);
  Batch batch{GetParam().batch, [this](int index) { return ragged(stack, index); }};
};

TEST_P(Stacks, FusedAgreesWithAutogradOnEveryTarget) {
  on_every_target([&] { expect_agreement(Device::Cpu); });
}

TEST_P(Stacks, CudaGivesTheFusedResults) {
  if (cuda_device_count() == 0) GTEST_SKIP() << "There is no CUDA device.";
  expect_agreement(Device::Cuda);
}

TEST_P(Stacks, InDoublePrecisionTheAdjointIsExact) {
  const GradientCheck check(stack, weights, batch, 0);
  EXPECT_LT(check.autograd, 1e-9);
  EXPECT_LT(check.fused, 1e-4);
  // Differences also see an adaptive method's steps change, which its gradient leaves out.
  EXPECT_LT(check.finite_differences, stack.method == Method::Adaptive ? 1e-2 : 1e-6);
  if (stack.method == Method::Implicit) {
    EXPECT_GT(check.original, 0.1);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Stieltjes, Stacks,
    ::testing::Values(Case{"Sweeps", 11, {}},
                      Case{"DampedAndDeep", 3, {"stieltjes.damping=0.3", "network.layers=4"}},
                      Case{"Newton", 5, {"stieltjes.solver=newton", "network.width=18"}},
                      Case{"Rescued", 4, {"stieltjes.iterations=5"}},
                      Case{"NoJumps", 33, {"stieltjes.jumps=false", "network.layers=1"}},
                      Case{"Euler", 9, {"stieltjes.method=euler"}},
                      Case{"Adaptive", 9, {"stieltjes.method=adaptive", "stieltjes.step_tolerance=1e-4"}},
                      Case{"Windows", 4, {"stieltjes.method=windows"}},
                      Case{"Gru", 6, {"stieltjes.method=gru"}}),
    ::testing::PrintToStringParamName());

/// Two units, each with z′ = z + δ·(tanh(w·z′ + x) − z′), where the sequence sets δ and x.
class Failures : public ::testing::Test {
 protected:
  [[nodiscard]] static Stack stack_with(Assignments assignments) {
    assignments.insert(assignments.end(), {"network.width=2", "stieltjes.jumps=false"});
    return Stack(settings_with(assignments));
  }

  static std::vector<float> weights_for(const Stack& stack, float w) {
    std::vector<float> weights = stack.initial_weights(0);
    const Field& field = *stack.layers[0].field;
    std::fill(&weights[0], &weights[stack.output.matrix_at], 0.0F);
    weights[field.state.matrix_at] = weights[field.state.matrix_at + 3] = w;
    weights[field.input.matrix_at] = 1;
    return weights;
  }

  static Sequence one_step(float delta, float x) {
    return {.inputs = {x, 0, 0, 0, 0}, .targets = {1}, .clock = {{1, delta}}};
  }

  static std::pair<Cost, std::vector<float>> differentiate(const Stack& stack, float w,
                                                           const std::vector<Sequence>& sequences) {
    const std::vector<float> weights = weights_for(stack, w);
    std::pair result(Cost(), weights);
    sequence::Groups groups;
    answer_fused(stack, weights, {static_cast<int>(sequences.size()), [&](int i) { return sequences[i]; }},
                 groups, result.second, result.first);
    for (float& entry : result.second) entry *= static_cast<float>(sequences.size());
    return result;
  }
};

TEST_F(Failures, SweepsThatDivergeAreRescuedByNewtonOrTamedByDamping) {
  const auto [cost, rescued] = differentiate(stack_with({}), -5, {one_step(1000, 0.3F)});
  EXPECT_EQ(cost.rescued, 1);
  EXPECT_EQ(cost.unconverged, 0);
  const auto [damped_cost, damped] = differentiate(
      stack_with({"stieltjes.rescue=false", "stieltjes.damping=0.8", "stieltjes.tolerance=1e-5"}), -5,
      {one_step(1000, 0.3F)});
  EXPECT_EQ(damped_cost.unconverged, 0);
  EXPECT_LT(relative_error(rescued, damped), 1e-2);
}

TEST_F(Failures, ASequenceThatDidNotConvergeIsCountedAndAddsNothing) {
  const Stack stack = stack_with({"stieltjes.rescue=false", "stieltjes.tolerance=1e-6"});
  const auto [cost, both] = differentiate(stack, -5, {one_step(1000, 0.3F), one_step(0.05F, 0.3F)});
  EXPECT_EQ(cost.unconverged, 0.5);
  EXPECT_LT(relative_error(both, differentiate(stack, -5, {one_step(0.05F, 0.3F)}).second), 1e-5);
}

TEST_F(Failures, SoIsOneWhoseMatrixIsSingular) {
  // At z′ = 0, which solves the step exactly, 1 − δ·(w − 1) is 0.
  for (const char* solver : {"stieltjes.solver=sweeps", "stieltjes.solver=newton"}) {
    const Stack stack = stack_with({solver, "stieltjes.tolerance=1e-6"});
    const auto [cost, both] = differentiate(stack, 2, {one_step(1, 0), one_step(0.05F, 0.3F)});
    EXPECT_EQ(cost.unconverged, 0.5) << solver;
    EXPECT_LT(relative_error(both, differentiate(stack, 2, {one_step(0.05F, 0.3F)}).second), 1e-5) << solver;
  }
}

TEST_F(Failures, TrainingStopsBeforeAStepInWhichManyFail) {
  reclab::Run run = preset_run("stieltjes/event-stream",
                               {"stieltjes.rescue=false", "stieltjes.iterations=1", "network.width=8"});
  Training training(find_system("stieltjes"), run, Device::Cpu);
  EXPECT_THAT([&] { training.step(); }, ::testing::ThrowsMessage<Error>(HasSubstr("did not converge")));
  EXPECT_EQ(run.latest->step, 0);
  journal_edit(run, kIterations, 30);
  training.step();
  EXPECT_EQ(run.latest->step, 1);
}

TEST_F(Failures, AClockThatDecreasesOrIsNotFiniteIsRefusedWithItsStep) {
  for (const float delta : {-0.1F, std::nanf(""), INFINITY}) {
    Sequence sequence = one_step(1, 0);
    sequence.inputs.resize(10);
    sequence.clock.push_back({1, delta});
    EXPECT_THAT(refusal_of([&] { differentiate(stack_with({}), 1, {sequence}); }),
                HasSubstr("At step 1 the clock"));
  }
}

TEST(Memory, DoesNotGrowWithTheIterationsOrTheDormancy) {
  const auto cost_under = [](const Assignments& assignments) {
    const Settings settings = settings_with(assignments);
    const Stack stack(settings);
    return cost_of(stack, stack.initial_weights(0),
                   sequence::held_out(*open_timed_task(settings, 0), Split::Test, 16));
  };
  const Cost few = cost_under({});
  const Cost many = cost_under({"stieltjes.least_iterations=40"});
  EXPECT_GT(many.iterations, 8 * few.iterations);
  EXPECT_EQ(many.tape_bytes, few.tape_bytes);
  const Cost dormant = cost_under({"task.inactive=0.98"});
  EXPECT_EQ(dormant.tape_bytes, few.tape_bytes);
  EXPECT_EQ(dormant.transitions, 40);
  const Cost euler = cost_under({"stieltjes.method=euler"});
  EXPECT_GE(euler.transitions, 20 * few.transitions);
  EXPECT_GT(euler.tape_bytes, 10 * few.tape_bytes);
}

TEST(Baselines, FollowTheSameFieldAndTheAdaptiveOneMeetsItsTolerance) {
  const auto answer = [](const Assignments& assignments) {
    const Settings settings = settings_with(assignments);
    const Stack stack(settings);
    return trace(stack, stack.initial_weights(0), open_timed_task(settings, 0)->sequence(Split::Test, 0, 0))
        .layers[0]
        .back()
        .after;
  };
  const std::vector<float> exact = answer({"stieltjes.method=adaptive", "stieltjes.step_tolerance=1e-6"});
  const double fine = relative_error(answer({"stieltjes.method=euler", "stieltjes.substeps=32"}), exact);
  EXPECT_LT(fine, 2e-3);
  EXPECT_NEAR(relative_error(answer({"stieltjes.method=euler", "stieltjes.substeps=8"}), exact) / fine, 4,
              0.5);
  EXPECT_LT(relative_error(answer({"stieltjes.method=adaptive"}), exact), 1e-2);
}

}  // namespace
}  // namespace reclab::stieltjes
