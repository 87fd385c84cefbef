#include <gmock/gmock.h>

#include "core/training/rewinding.h"
#include "tests/support/preset_runs.h"

namespace reclab {
namespace {

void train_to(Run& run, int64_t step) {
  Training training(find_system("oscillator"), run, Device::Cpu);
  while (run.latest->step < step) training.step();
}

Run trained_to(int64_t step) {
  Run run = testing::oscillator_run("adding", {"train.steps=50000", "train.epochs=1000", "train.batch=1",
                                               "task.length=4", "network.width=4"});
  train_to(run, step);
  return run;
}

TEST(LongRun, KeepsTheMeanOfStepsThatShareAnEntry) {
  reclab::Run run = trained_to(20'000);
  ASSERT_EQ(run.history.steps.size(), 20'000);
  const auto model = find_system("oscillator").make_model(run.latest->settings, run.seed, Device::Cpu);
  double sum = 0;
  for (const int64_t step : {20'000, 20'001}) {
    sum += model->differentiate(run.latest->weights, run.latest->settings, step, {}).loss;
    train_to(run, step + 1);
  }
  EXPECT_EQ(run.history.steps.back(), 20'000);
  EXPECT_NEAR(run.history.curves.at("loss").values.back(), sum / 2, 1e-6 * sum);
}

TEST(LongRun, HasTheSameHistoryInAForkAndNamesTheStepWhereAReplayDiffers) {
  reclab::Run parent = trained_to(41'001);
  EXPECT_LT(parent.history.steps.size(), 31'000);
  reclab::Run child = forked(parent, parent.earlier.back(), LaterEdits::Repeat);
  train_to(child, 41'001);
  EXPECT_EQ(child.history, parent.history);

  parent.history.curves.at("loss").values.back() += 1;
  const Replay again = replay(find_system("oscillator"), parent, Device::Auto, [](double) { return true; });
  EXPECT_EQ(again.first_different_step, parent.history.steps.back());
}

}  // namespace
}  // namespace reclab
