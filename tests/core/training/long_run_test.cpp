#include <gmock/gmock.h>

#include "core/training/rewinding.h"
#include "tests/support/preset_runs.h"

namespace reclab {
namespace {

/// The first steps of a run that plans so many.
Run begun(const std::string& steps, int64_t taken) {
  Run run = testing::oscillator_run("adding", {"train.steps=" + steps, "train.epochs=1000", "train.batch=1",
                                               "task.length=4", "network.width=4"});
  Training training(find_system("oscillator"), run, Device::Cpu);
  while (run.latest->step < taken) training.step();
  return run;
}

TEST(LongRun, KeepsTheHighestLossOfEachFewSteps) {
  constexpr int kSharing = 10;
  reclab::Run run = begun("1000000", 200);
  EXPECT_EQ(begun("100000", 200).history.steps.size(), 200);
  ASSERT_EQ(run.history.steps.size(), 22) << "every tenth step, and the checkpoints at 25 and 75";

  const System& system = find_system("oscillator");
  const auto model = system.make_model(run.latest->settings, run.seed, Device::Cpu);
  Training training(system, run, Device::Cpu);
  std::vector<float> losses;
  for (int step = 0; step < kSharing; ++step) {
    const Checkpoint& now = *run.latest;
    losses.push_back(static_cast<float>(model->differentiate(now.weights, now.settings, now.step, {}).loss));
    training.step();
  }
  ASSERT_EQ(run.history.steps.size(), 23);
  EXPECT_EQ(run.history.steps.back(), 200 + std::ranges::max_element(losses) - losses.begin());
  EXPECT_FLOAT_EQ(run.history.curves.at("loss").values.back(), std::ranges::max(losses));
}

TEST(LongRun, HasTheSameHistoryInAFork) {
  const reclab::Run parent = begun("1000000", 90);
  reclab::Run child = forked(parent, checkpoint_at(parent, 75), LaterEdits::Repeat);
  Training training(find_system("oscillator"), child, Device::Cpu);
  while (child.latest->step < 90) training.step();
  EXPECT_EQ(child.history, parent.history);
}

}  // namespace
}  // namespace reclab
