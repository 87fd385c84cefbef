#include <gmock/gmock.h>

#include <set>
#include <utility>

#include "core/analysis/dynamics.h"
#include "core/numerics/thread_pool.h"
#include "core/photonic/parameters.h"
#include "core/training/adam.h"
#include "core/training/parameters.h"
#include "core/training/sample_order.h"
#include "core/training/trainer.h"
#include "tests/support/machines.h"
#include "tests/support/refusal.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

const Assignments kEverythingRandom{"photonic.noise=0.02", "corruption.severity=0.2", "data.shift=1"};

void expect_same_bits(const Run& a, const Run& b) {
  EXPECT_EQ(a.latest->step, b.latest->step);
  EXPECT_TRUE(a.latest->weights == b.latest->weights);
  EXPECT_TRUE(a.latest->second_moment == b.latest->second_moment);
  EXPECT_EQ(a.history, b.history);
  EXPECT_EQ(a.validation, b.validation);
  EXPECT_TRUE(a.evaluation->arrays == b.evaluation->arrays);
}

/// A trainer, and a way to wait for it.
struct Steered {
  explicit Steered(const Run& run)
      : trainer(photonic::system(), run, Device::Cpu, [this](const Progress& progress) {
          const std::lock_guard lock(mutex);
          latest = progress;
          arrived.notify_all();
        }) {}

  Progress wait_for(Activity activity) {
    std::unique_lock lock(mutex);
    arrived.wait(
        lock, [&] { return latest.commands_done == trainer.commands_sent() && latest.activity == activity; });
    return latest;
  }

  std::mutex mutex;
  std::condition_variable arrived;
  Progress latest;
  Trainer trainer;
};

TEST(Training, Learns) {
  const reclab::Run run = trained(small_run({"train.steps=150", "photonic.reaches=1,3,6"}));
  EXPECT_EQ(run.status, Status::Finished);
  EXPECT_LT(run.validation.curves.at("accuracy").values.front(), 0.25);
  EXPECT_GT(run.evaluation->metrics.at("accuracy"), 0.8);
}

TEST(Training, GivesTheSameBitsOnAnyNumberOfThreads) {
  const int threads = thread_count();
  set_thread_count(1);
  const reclab::Run alone = trained(small_run(kEverythingRandom));
  for (const int count : {2, 5}) {
    set_thread_count(count);
    expect_same_bits(trained(small_run(kEverythingRandom)), alone);
  }
  set_thread_count(threads);
  EXPECT_FALSE(trained(small_run(kEverythingRandom, 1)).latest->weights == alone.latest->weights);
}

TEST(Training, GivesTheSameBitsAcrossAStop) {
  reclab::Run stopped = small_run(kEverythingRandom);
  {
    Training training = training_of(stopped);
    for (int step = 0; step < 13; ++step) training.step();
    training.evaluate([](double) { return true; });
  }
  EXPECT_EQ(stopped.status, Status::Unfinished);
  expect_same_bits(trained(stopped), trained(small_run(kEverythingRandom)));
}

TEST(Training, StepsCapEpochs) {
  reclab::Run capped = small_run({"train.epochs=50", "train.steps=7"});
  EXPECT_EQ(training_of(capped).total_steps(), 7);
  reclab::Run whole = small_run({"train.epochs=3", "train.steps=1e6", "train.batch=64"});
  EXPECT_EQ(training_of(whole).total_steps(), (3 * 20000 + 63) / 64);
}

TEST(Training, AnEditAppliesBeforeItsStep) {
  reclab::Run run = small_run({"photonic.vary_recurrences=false"});
  Training training = training_of(run);
  training.step();
  journal_edit(run, photonic::kRecurrences, 3);
  journal_edit(run, photonic::kRecurrences, 2);
  journal_edit(run, photonic::kAlpha, 3);
  journal_edit(run, photonic::kAlpha, 1);
  training.step();
  training.step();
  EXPECT_EQ(run.history.curves.at("recurrences").values, std::vector<float>({4, 2, 2}));
  EXPECT_EQ(run.journal, std::vector<Edit>({{1, &photonic::kRecurrences, 2}}));
  EXPECT_EQ(run.experiment.settings.integer(photonic::kRecurrences), 4);
  EXPECT_THAT(refusal_of([&] { journal_edit(run, kBatch, 8); }), HasSubstr("train.batch cannot change"));
}

TEST(Training, ADivergedRunKeepsItsLastGoodStateAndCanGoOn) {
  reclab::Run run =
      small_run({"photonic.response=linear", "photonic.reaches=1,1,1,1", "photonic.vary_recurrences=false"});
  Training training = training_of(run);
  for (int step = 0; step < 5; ++step) training.step();
  const auto good = run.latest;
  journal_edit(run, kLearningRate, 100);
  while (run.status != Status::Diverged && !training.complete()) training.step();
  ASSERT_EQ(run.status, Status::Diverged);
  EXPECT_EQ(run.latest, good);
  EXPECT_EQ(run.history.steps.size(), 5);

  journal_edit(run, kLearningRate, 0.001);
  while (!training.complete()) {
    training.step();
    ASSERT_EQ(run.status, Status::Unfinished);
  }
}

TEST(Training, WeightsThatExplodedBeforeTheyOverflowedAreNotKept) {
  reclab::Run run = trained(small_run({"photonic.response=linear", "photonic.reaches=1,2,4,6",
                                       "photonic.recurrences=8", "train.learning_rate=3"}));
  ASSERT_EQ(run.status, Status::Diverged);
  journal_edit(run, kLearningRate, 0.001);
  run.status = Status::Unfinished;
  run = trained(run);
  EXPECT_EQ(run.status, Status::Finished);
  EXPECT_LT(run.validation.curves.at("loss").values.back(), run.validation.curves.at("loss").values.front());
}

TEST(Training, AnEditThatDivergesAtOnceCostsNoStepEvenAfterAStop) {
  reclab::Run run = small_run({"photonic.response=linear", "photonic.recurrences=1",
                               "photonic.vary_recurrences=false", "train.learning_rate=8"});
  {
    Training training = training_of(run);
    for (int step = 0; step < 28; ++step) training.step();
  }
  const auto good = run.latest;
  journal_edit(run, photonic::kRecurrences, 32);
  for (int attempt = 0; attempt < 2; ++attempt) {
    training_of(run).step();
    EXPECT_EQ(run.status, Status::Diverged);
    EXPECT_EQ(run.latest, good);
  }
  journal_edit(run, photonic::kRecurrences, 1);
  run.status = Status::Unfinished;
  EXPECT_EQ(trained(run).status, Status::Finished);
}

TEST(Training, RefusesAnUnknownMetricAndAnEditAfterTheLastStep) {
  reclab::Run mistyped = small_run();
  mistyped.experiment.checks[0].metric = "acuracy";
  EXPECT_THAT(refusal_of([&] { training_of(mistyped); }), HasSubstr("Did you mean \"accuracy\"?"));
  reclab::Run complete = small_run({"train.steps=0"});
  journal_edit(complete, photonic::kAlpha, 7);
  EXPECT_THAT(refusal_of([&] { training_of(complete); }), HasSubstr("No training step is left"));
}

TEST(Training, RecordsAMoveToOtherHardware) {
  reclab::Run run = small_run();
  training_of(run).step();
  const std::string here = std::exchange(run.kernel, "NEON2");
  EXPECT_EQ(trained(run).kernel, "NEON2, then " + here);
}

TEST(Training, ThinsOldCheckpoints) {
  const reclab::Run run = trained(
      small_run({"train.steps=1500", "train.batch=1", "photonic.recurrences=1", "store.checkpoints=5"}));
  ASSERT_EQ(run.earlier.size(), 5);
  EXPECT_EQ(run.earlier.front()->step, 0);
  EXPECT_GE(run.earlier.back()->step, 1475);
  EXPECT_GT(run.earlier[1]->step - run.earlier[0]->step, run.earlier[4]->step - run.earlier[3]->step);
}

TEST(Training, KeepsItsCheckpointsWithinTheirMemory) {
  const reclab::Run run = trained(small_run({"store.memory=1"}));
  const size_t each = 12 * run.latest->weights.size();
  EXPECT_EQ(run.earlier.size(), 1'000'000 / each);
}

TEST(Trainer, ARunSteeredLiveIsItsSettingsSeedAndJournal) {
  Steered steered(small_run(kEverythingRandom));
  steered.trainer.step();
  steered.trainer.step();
  EXPECT_EQ(steered.wait_for(Activity::Paused).run->latest->step, 2);
  steered.trainer.edit(photonic::kAlpha, 2.0);
  steered.trainer.stop();
  const auto stopped = steered.wait_for(Activity::Idle).run;
  EXPECT_EQ(stopped->status, Status::Unfinished);
  EXPECT_EQ(stopped->evaluation->settings.real(photonic::kAlpha), 2.0);
  steered.trainer.step();
  steered.trainer.edit(kLearningRate, 0.005);
  steered.trainer.start();
  const auto live = steered.wait_for(Activity::Idle).run;
  ASSERT_EQ(live->status, Status::Finished);
  ASSERT_EQ(live->journal.size(), 2);

  reclab::Run again = small_run(kEverythingRandom);
  Training training = training_of(again);
  while (!training.complete()) {
    for (const Edit& edit : live->journal) {
      if (edit.step == again.latest->step) journal_edit(again, *edit.parameter, edit.value);
    }
    training.step();
  }
  expect_same_bits(trained(again), *live);
}

TEST(Trainer, ReportsMissingDataBeforeAnyStep) {
  Steered steered(small_run({"data.source=mnist", "data.path=/nonexistent/mnist"}));
  steered.trainer.start();
  const Progress progress = steered.wait_for(Activity::Idle);
  EXPECT_EQ(progress.run->latest->step, 0);
  ASSERT_TRUE(progress.failure);
  EXPECT_THAT(refusal_of([&] { std::rethrow_exception(progress.failure); }), HasSubstr("/nonexistent/mnist"));
}

TEST(Trainer, FinishingInMidTrainingGivesAWholeRun) {
  Steered steered(small_run({"train.steps=1e6", "train.epochs=1000"}));
  steered.trainer.step();
  steered.trainer.start();
  steered.wait_for(Activity::Training);
  const auto run = steered.trainer.finish();
  EXPECT_EQ(run->status, Status::Unfinished);
  EXPECT_GT(run->latest->step, 0);
  EXPECT_EQ(std::ssize(run->history.steps), run->latest->step);
}

TEST(Adam, TakesTheTextbookSteps) {
  const Checkpoint start{0, photonic_settings({}), {1, 1}, {0, 0}, {0, 0}};
  const std::vector<float> paces{1, 3};
  const Checkpoint first = adam_step(start, std::vector<float>{4, -0.02F}, paces, 0.5, 0.1);
  EXPECT_THAT(first.weights, ::testing::Pointwise(::testing::FloatNear(1e-5F), {0.9F, 1.3F}));
  const Checkpoint second = adam_step(first, std::vector<float>{0, 0}, paces, 1, 0.1);
  EXPECT_NEAR(second.weights[0], 0.9 - 0.1 * (0.18 / 0.19) / std::sqrt(0.003996 / 0.001999), 1e-5);
  EXPECT_DOUBLE_EQ(gradient_norm(std::vector<float>(25, -2)), 10);
  EXPECT_NEAR(schedule(500, 1000), 0.5, 1e-12);
}

TEST(SampleOrder, EachEpochVisitsEverySampleOnceWhereverItStarts) {
  SampleOrder order(0, 10);
  std::vector<int32_t> visited;
  for (int step = 0; step < 5; ++step) std::ranges::copy(order.batch(step, 4), std::back_inserter(visited));
  EXPECT_EQ(std::set(visited.begin(), visited.begin() + 10).size(), 10);
  EXPECT_EQ(std::set(visited.begin() + 10, visited.end()).size(), 10);
  EXPECT_EQ(SampleOrder(0, 10).batch(4, 4), std::vector(visited.begin() + 16, visited.end()));
}

/// x → A·x for A = [[0.5, 2], [0, 0.25]], which can amplify although every mode decays.
class Shear final : public Dynamics {
 public:
  [[nodiscard]] int steps() const override { return 1; }
  [[nodiscard]] Anatomy anatomy() const override { return {}; }
  [[nodiscard]] Vector initial_state() const override { return {1, 1}; }
  [[nodiscard]] Vector step(const Vector& x, int /*t*/) const override {
    return {0.5F * x[0] + 2 * x[1], 0.25F * x[1]};
  }
  [[nodiscard]] Vector readout(const Vector& x) const override { return x; }
  [[nodiscard]] Vector push_forward(const Vector& /*x*/, int t, const Vector& v) const override {
    return step(v, t);
  }
  [[nodiscard]] Vector adjoint(const Vector& /*x*/, int /*t*/, const Vector& v,
                               std::span<float> /*at_weights*/) const override {
    return {0.5F * v[0], 2 * v[0] + 0.25F * v[1]};
  }
};

TEST(Dynamics, AmplificationTellsTheSingularValueFromTheEigenvalue) {
  const Amplification gains = amplification_along(Shear(), 30);
  EXPECT_NEAR(gains.worst_case[0], 2.0758, 1e-3);
  EXPECT_NEAR(gains.carried.back(), 0.5, 1e-3);
}

}  // namespace
}  // namespace reclab
