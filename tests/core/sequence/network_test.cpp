// The fused kernels against LibTorch's autograd and against finite differences.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/baselines/cayley.h"
#include "core/numerics/thread_pool.h"
#include "core/oscillator/network_model.h"
#include "core/oscillator/system.h"
#include "core/sequence/backend.h"
#include "core/sequence/trace.h"
#include "tests/support/gradients.h"
#include "tests/support/vector_targets.h"

namespace reclab::sequence {
namespace {

using namespace reclab::testing;

Settings settings_with(const Assignments& first, const Assignments& second = {}) {
  Settings settings(oscillator::system().schema);
  for (const std::string& assignment : first) settings.assign(assignment);
  for (const std::string& assignment : second) settings.assign(assignment);
  return settings;
}

struct Case {
  std::string name;
  int batch;
  Assignments assignments;
};

std::ostream& operator<<(std::ostream& out, const Case& shape) { return out << shape.name; }

std::vector<Case> cases() {
  std::vector<Case> all;
  const auto add = [&](const std::string& name, const Assignments& cell) {
    const std::vector<Case> shapes{
        {"Stacked", 11, {"task.kind=pendulum", "task.length=21", "network.width=22", "network.layers=2"}},
        {"Wide",
         1,
         {"task.kind=copy", "task.length=3", "network.width=82", "network.encoder=0", "network.readout=7"}}};
    for (Case shape : shapes) {
      shape.name.insert(0, name);
      shape.assignments.insert(shape.assignments.end(), cell.begin(), cell.end());
      all.push_back(shape);
    }
  };
  for (const std::string method : {"euler", "rk2", "rk4", "symplectic"}) {
    for (const std::string damping : {"circular", "textbook"}) {
      add(method + damping,
          {"oscillator.integrator=" + method, "oscillator.damping=" + damping, "oscillator.mu=0.7",
           "oscillator.radius=0.8", "oscillator.omega=1.5", "oscillator.spread=5", "oscillator.start=0.4",
           "oscillator.drive=0.3", "oscillator.learn_mu=true", "oscillator.learn_radius=true"});
    }
  }
  add("rnn", {"network.cell=rnn"});
  add("orthogonal", {"network.cell=orthogonal"});
  add("gru", {"network.cell=gru"});
  add("statespace", {"network.cell=state-space"});
  all.push_back({"FixedConstantsAdding", 5, {"oscillator.learn_omega=false", "task.length=17"}});
  all.push_back({"Images", 9, {"task.kind=images", "task.length=30", "network.layers=3", "network.width=5"}});
  return all;
}

class Networks : public ::testing::TestWithParam<Case> {
 protected:
  Networks() { add_gaussian_noise(RandomKey(2, "test weights"), 0.05F, weights); }

  void expect_same(Backend& candidate, Backend& oracle) const {
    std::vector<float> actual(weights.size(), std::nanf(""));
    std::vector<float> expected(weights.size());
    const Answers answers = candidate.answer(network, weights, batch, actual);
    const Answers reference = oracle.answer(network, weights, batch, expected);
    EXPECT_NEAR(answers.loss, reference.loss, 1e-4 * reference.loss);
    EXPECT_LT(relative_error(answers.outputs, reference.outputs), 1e-4);
    EXPECT_EQ(answers.targets, reference.targets);
    EXPECT_EQ(candidate.answer(network, weights, batch, {}).outputs, answers.outputs);
    expect_same_gradient(network.layout, actual, expected, 3e-4);
  }

  Settings settings = settings_with(GetParam().assignments);
  Network network{settings};
  std::unique_ptr<SequenceTask> task = open_task(settings, 1);
  std::vector<float> weights = initial_weights(network, 1);
  Batch batch{GetParam().batch, [this](int i) { return task->sequence(Split::Training, i, 0); }};
};

TEST_P(Networks, FusedAgreesWithAutogradOnEveryTarget) {
  on_every_target([&] { expect_same(*make_fused_backend(), *make_tensor_backend(Device::Cpu)); });
}

TEST_P(Networks, CudaGivesTheFusedResults) {
  if (cuda_device_count() == 0) GTEST_SKIP() << "There is no CUDA device.";
  expect_same(*make_tensor_backend(Device::Cuda), *make_fused_backend());
}

TEST_P(Networks, DynamicsRetraceTheRolloutAndGiveItsJacobian) {
  const Sequence sequence = batch.sequence(0);
  const Trace whole = trace(network, weights, sequence);
  const Answers answers = make_fused_backend()->answer(network, weights, {1, batch.sequence}, {});
  EXPECT_NEAR(whole.loss, answers.loss, 1e-5 * answers.loss);

  const auto dynamics = make_dynamics(network, weights, sequence);
  const int last = network.task.steps - 1;
  Dynamics::Vector state = dynamics->initial_state();
  for (int t = 0; t < last; ++t) state = dynamics->step(state, t);
  const Dynamics::Vector end = dynamics->step(state, last);
  const auto tail = [](const std::vector<float>& values, int count) { return std::span(values).last(count); };
  EXPECT_LT(relative_error(tail(end, network.width), tail(whole.states.back(), network.width)), 1e-5);
  const Dynamics::Vector read = dynamics->readout(end);
  EXPECT_LT(relative_error(std::span(read), tail(answers.outputs, network.task.outputs)), 1e-5);

  Dynamics::Vector v(state.size());
  Dynamics::Vector w(state.size());
  add_gaussian_noise(RandomKey(1, "v"), 1, v);
  add_gaussian_noise(RandomKey(1, "w"), 1, w);
  constexpr float kNudge = 2e-4F;
  const auto nudged = [&](float by) {
    Dynamics::Vector moved = state;
    for (size_t i = 0; i < moved.size(); ++i) moved[i] += by * v[i];
    return dynamics->step(moved, last);
  };
  Dynamics::Vector slope = nudged(kNudge);
  std::ranges::transform(slope, nudged(-kNudge), slope.begin(),
                         [](float a, float b) { return (a - b) / (2 * kNudge); });
  const Dynamics::Vector pushed = dynamics->push_forward(state, last, v);
  EXPECT_LT(relative_error(pushed, slope), 1e-2);
  const Dynamics::Vector pulled = dynamics->pull_back(state, last, w);
  EXPECT_NEAR(std::inner_product(w.begin(), w.end(), pushed.begin(), 0.0),
              std::inner_product(v.begin(), v.end(), pulled.begin(), 0.0), 1e-3);
}

INSTANTIATE_TEST_SUITE_P(Sequence, Networks, ::testing::ValuesIn(cases()),
                         ::testing::PrintToStringParamName());

TEST(LongSequences, GoingThroughWindowsGivesAutogradsGradient) {
  const Settings settings =
      settings_with({"task.kind=pendulum", "task.length=1203", "network.width=150", "network.layers=2",
                     "oscillator.spread=5", "oscillator.mu=0", "oscillator.drive=0.2"});
  const Network network(settings);
  const auto task = open_task(settings, 0);
  const Batch batch{5, [&](int i) { return task->sequence(Split::Training, i, 0); }};
  const std::vector<float> weights = initial_weights(network, 0);
  std::vector<float> actual(weights.size());
  std::vector<float> expected(weights.size());
  const Answers answers = make_fused_backend()->answer(network, weights, batch, actual);
  const Answers reference = make_tensor_backend(Device::Cpu)->answer(network, weights, batch, expected);
  EXPECT_LT(relative_error(answers.outputs, reference.outputs), 1e-3);
  EXPECT_NEAR(answers.loss, reference.loss, 1e-3 * reference.loss);
  EXPECT_LT(relative_error(actual, expected), 3e-3);
}

TEST(Baselines, TheCayleyTransformIsOrthogonal) {
  constexpr int kSide = 9;
  std::vector<float> skew(skew_entries(kSide));
  add_gaussian_noise(RandomKey(0, "skew"), 2, skew);
  const std::vector<float> matrix = cayley(skew, kSide);
  for (int i = 0; i < kSide * kSide; i += kSide) {
    for (int j = 0; j < kSide * kSide; j += kSide)
      EXPECT_NEAR(std::inner_product(&matrix[i], &matrix[i] + kSide, &matrix[j], 0.0), i == j ? 1 : 0, 1e-6);
  }
}

TEST(Baselines, AnUntrainedOrthogonalRnnKeepsItsGradientWhereAVanillaOneLosesIt) {
  const auto kept = [](const char* cell) {
    const Settings settings = settings_with({cell, "task.length=300"});
    const Network network(settings);
    const Trace back =
        trace(network, initial_weights(network, 0), open_task(settings, 0)->sequence(Split::Test, 0, 0));
    return back.gradient_norms.front() / back.gradient_norms.back();
  };
  EXPECT_NEAR(kept("network.cell=orthogonal"), 1, 1e-3);
  EXPECT_LT(kept("network.cell=rnn"), 1e-6);
}

TEST(Baselines, RivalsMatchInParameters) {
  const Settings settings = settings_with({"task.kind=images", "network.layers=2"});
  const Rivals found = oscillator::rivals(settings);
  ASSERT_EQ(found.arms.size(), 5);
  EXPECT_EQ(found.metric, "accuracy");
  const auto own = static_cast<double>(weight_count(Network(settings).layout));
  for (const Arm& arm : found.arms) {
    const Settings rival = settings_with({"task.kind=images", "network.layers=2"}, arm.assignments);
    EXPECT_EQ(rival.word(kCellKind), arm.name);
    EXPECT_NEAR(static_cast<double>(weight_count(Network(rival).layout)), own, 0.08 * own) << arm.name;
  }
}

TEST(SequenceTraining, LearnsToAddAndGivesTheSameBitsOnAnyNumberOfThreads) {
  const auto trained_on = [](int threads, const char* cell) {
    set_thread_count(threads);
    const Settings settings =
        settings_with({cell, "task.length=20", "network.width=24", "train.batch=37", "train.steps=500"});
    reclab::Run run = new_run(oscillator::system(), {"test", "oscillator", {}, {}, settings}, 3);
    Training training(oscillator::system(), run, Device::Cpu);
    while (!training.complete() && run.status != Status::Diverged) training.step();
    training.evaluate([](double) { return true; });
    return run;
  };
  for (const char* cell : {"network.cell=oscillator", "network.cell=gru", "network.cell=state-space"}) {
    const reclab::Run alone = trained_on(1, cell);
    EXPECT_EQ(alone.latest->weights, trained_on(2, cell).latest->weights) << cell;
    EXPECT_LT(alone.evaluation->metrics.at("mse"), 0.02) << cell;
  }
}

TEST(SequenceTraining, APresetsChecksDoNotStandInTheWayOfAnotherTask) {
  for (const char* preset : {"oscillator/adding", "oscillator/limit-cycle"}) {
    Experiment experiment = load_experiment(preset);
    experiment.settings.assign("task.kind=copy");
    reclab::Run run = new_run(oscillator::system(), experiment, 0);
    EXPECT_NO_THROW(Training(oscillator::system(), run, Device::Cpu)) << preset;
  }
}

TEST(SequenceTraining, ARunThatKeepsNoCheckpointsStillGoesBackToGoodWeights) {
  const Settings settings =
      settings_with({"task.length=20", "network.width=8", "store.checkpoints=0", "train.steps=400",
                     "oscillator.integrator=euler", "oscillator.omega=1"});
  reclab::Run run = new_run(oscillator::system(), {"test", "oscillator", {}, {}, settings}, 0);
  Training training(oscillator::system(), run, Device::Cpu);
  while (!training.complete() && run.status != Status::Diverged) {
    if (run.latest->step == 30) journal_edit(run, settings.parameter("train.learning_rate"), 1.0);
    training.step();
  }
  ASSERT_EQ(run.status, Status::Diverged);
  EXPECT_GE(run.latest->step, 25);
  EXPECT_LE(
      oscillator::make_network_model(settings, 0, Device::Cpu)->validate(run.latest->weights, settings).loss,
      10 * run.validation.curves.at("loss").values.front());
}

TEST(SequenceTraining, RefusesATapeThatWouldNotFit) {
  const Settings settings =
      settings_with({"network.cell=gru", "network.width=512", "network.layers=4", "task.length=20000"});
  EXPECT_THROW(oscillator::make_network_model(settings, 0, Device::Cpu), InputError);
}

TEST(SequenceTraining, KnowsTheTrivialScores) {
  const auto trivial = [](const char* task) {
    const Settings settings = settings_with({task, "task.length=100", "network.width=2"});
    return oscillator::make_network_model(settings, 0, Device::Cpu)
        ->evaluate(initial_weights(Network(settings), 0), settings, [](double) { return true; })
        .metrics.at("trivial_loss");
  };
  EXPECT_NEAR(trivial("task.kind=adding"), 1.0 / 6, 0.012);
  EXPECT_NEAR(trivial("task.kind=copy"), 10 * std::log(8) / 120, 1e-12);
}

}  // namespace
}  // namespace reclab::sequence
