// The router's fused kernels against LibTorch's autograd.
#include "core/router/backend.h"
#include "tests/support/gradients.h"
#include "tests/support/preset_runs.h"
#include "tests/support/vector_targets.h"

namespace reclab::router {
namespace {

using namespace reclab::testing;

struct Case {
  std::string name;
  int batch;
  Assignments assignments;
};

std::ostream& operator<<(std::ostream& out, const Case& shape) { return out << shape.name; }

class Routers : public ::testing::TestWithParam<Case> {
 protected:
  static Settings settings_of(const Case& shape) {
    Assignments all{"task.length=47", "network.width=10", "router.penalty=3", "router.tau_x=1.5",
                    "router.tau_r=5"};
    all.insert(all.end(), shape.assignments.begin(), shape.assignments.end());
    return preset_run("router/four-regimes", all).experiment.settings;
  }

  Routers() { add_gaussian_noise(RandomKey(2, "test weights"), 0.15F, weights); }

  void expect_agreement(Device device) const {
    const Objective objective(settings, router.task, 1000, batch.size);
    std::vector<float> actual(weights.size(), std::nanf(""));
    std::vector<float> expected(weights.size());
    sequence::Groups groups;
    const Answers fused = answer_fused(router, weights, batch, objective, groups, actual);
    const Answers reference = on_tensors().answer(router, weights, batch, objective, device, expected);
    EXPECT_GT(fused.readings[0].value, 1) << "without switches the latch and the penalty go untested";
    EXPECT_EQ(fused.readings[0].value, reference.readings[0].value);
    EXPECT_NEAR(fused.loss, reference.loss, 1e-4 * reference.loss);
    EXPECT_LT(relative_error(fused.outputs, reference.outputs), 1e-4);
    expect_same_gradient(router.plan.layout, actual, expected, 1e-3);
  }

  Settings settings = settings_of(GetParam());
  Router router{settings};
  std::unique_ptr<SequenceTask> task = open_routed_task(settings, 1);
  std::vector<float> weights = router.plan.initial_weights(1);
  Batch batch = sequence::held_out(*task, Split::Training, GetParam().batch);
};

TEST_P(Routers, FusedAgreesWithAutogradOnEveryTarget) {
  on_every_target([&] { expect_agreement(Device::Cpu); });
}

TEST_P(Routers, CudaGivesTheFusedResults) {
  if (cuda_device_count() == 0) GTEST_SKIP() << "There is no CUDA device.";
  expect_agreement(Device::Cuda);
}

INSTANTIATE_TEST_SUITE_P(
    Router, Routers,
    ::testing::Values(
        Case{"Hysteresis", 11, {}}, Case{"Hard", 3, {"router.routing=hard", "router.interval=1"}},
        Case{"Soft", 65, {"router.routing=soft", "router.experts=7", "network.width=19"}},
        Case{"Original",
             5,
             {"router.evidence=0", "router.competition=0", "router.on=0.27", "router.off=0.26"}},
        Case{"Transformer",
             9,
             {"router.encoder=transformer", "network.width=7", "router.experts=3", "router.off=0.3"}}),
    ::testing::PrintToStringParamName());

TEST(Transformer, NoOutputDependsOnALaterInput) {
  const reclab::Run run = preset_run("router/four-regimes", {"router.encoder=transformer", "task.length=30"});
  const Router router(run.experiment.settings);
  const Sequence original = open_routed_task(run.experiment.settings, 0)->sequence(Split::Test, 0, 0);
  Sequence altered = original;
  // The target of step 19 is the input of step 20.
  altered.inputs[40] = altered.targets[38] = 3;
  const std::vector<Route> routes =
      routes_of(router, run.latest->weights, {2, [&](int i) { return i == 0 ? original : altered; }});
  for (int at = 0; at < 40; ++at) EXPECT_NEAR(routes[0].outputs[at], routes[1].outputs[at], 1e-6) << at;
  EXPECT_GT(std::abs(routes[0].outputs[40] - routes[1].outputs[40]), 1e-3);
}

}  // namespace
}  // namespace reclab::router
