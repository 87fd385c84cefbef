// Selection, the red team, and the defences.
#include <gmock/gmock.h>

#include <bit>

#include "core/analysis/retention.h"
#include "core/eigenmodes/defence.h"
#include "core/eigenmodes/defended_run.h"
#include "core/eigenmodes/parameters.h"
#include "core/eigenmodes/subject.h"
#include "core/eigenmodes/views.h"
#include "core/photonic/backend.h"
#include "core/sequence/backend.h"
#include "tests/support/gradients.h"
#include "tests/support/preset_runs.h"
#include "tests/support/refusal.h"

namespace reclab::eigenmodes {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

std::shared_ptr<const Focus> linear_focus(const Assignments& assignments, int sample) {
  Scene scene = scene_of(preset_run("eigenmodes/resolvent", assignments));
  scene.cursor.sample = sample;
  return focus_of(scene);
}

TEST(Selection, IsWithinFivePercentOfExhaustiveSearch) {
  for (int sample = 0; sample < 40; ++sample) {
    const auto focus = linear_focus({"modes.size=10", "modes.k=3", "modes.modulus=0.9"}, sample);
    double best = 0;
    for (unsigned set = 0; set < 1024; ++set) {
      std::vector<int> chosen;
      for (int i = 0; std::popcount(set) == 3 && i < 10; ++i) {
        if ((set >> i & 1) != 0) chosen.push_back(i);
      }
      best = std::max(best, focus->leverage.gain(chosen));
    }
    EXPECT_GE(focus->leverage.gain(focus->chosen), 0.95 * best) << sample;
  }
}

TEST(RedTeam, OnALinearSystemTheRolloutGivesTheResolventsGain) {
  for (int sample = 0; sample < 6; ++sample) {
    const auto focus = linear_focus({"modes.modulus=0.9", "modes.horizon=400", "modes.strength=1"}, sample);
    const Gains gains = gains_of(*focus->point, focus->leverage, Score::Searched, focus->attack);
    const double steady =
        Leverage(*focus->point, focus->leverage.mode(), Grouping::Coordinates, 0).gain(focus->chosen);
    EXPECT_NEAR(gains.measured / gains.predicted, 1, 1e-3);
    EXPECT_NEAR(gains.measured / steady, 1, 0.05) << sample;
    EXPECT_NEAR(focus->leverage.gain(focus->chosen) / steady, 1, 1e-3);
  }
}

TEST(RedTeam, TheResolventPresetsPredictionsHold) {
  EXPECT_THAT(broken_checks(finished(preset_run("eigenmodes/resolvent"))), ::testing::Each("twice random"));
}

TEST(Groups, FollowEachModelsAnatomy) {
  const auto pairs = passage_of(scene_of(preset_run("oscillator/pendulum")));
  EXPECT_THAT(groups_of(*pairs, Grouping::Pairs)[17], ::testing::ElementsAre(33, 49));
  EXPECT_EQ(groups_of(*pairs, Grouping::Channels).size(), 2);
  EXPECT_THAT(refusal_of([&] { groups_of(*pairs, Grouping::Patches); }), HasSubstr("Only a photonic state"));
  const auto field = passage_of(scene_of(preset_run("photonic/quickstart")));
  const Groups patches = groups_of(*field, Grouping::Patches);
  ASSERT_EQ(patches.size(), 4 * 49);
  EXPECT_EQ(patches[49 + 8].size(), 32);
  EXPECT_EQ(patches[49 + 8].front(), 2 * kImagePixels + 4 * kImageSide + 4);
  EXPECT_EQ(group_name(*field, Grouping::Patches, 49 + 8).english(), "ch 2 (4, 4)");
}

TEST(Damping, MovesTheEigenvalueInwardByThePredictedAmount) {
  for (int sample = 0; sample < 20; ++sample) {
    const auto focus = linear_focus({"modes.damping=0.002"}, sample);
    const Mode& mode = focus->leverage.mode();
    const Damping damping(*focus->point, mode, focus->analysis);
    const double moved =
        std::abs(mode.value) - std::abs(DampedModes(*focus->point, mode, damping, {}).reached);
    EXPECT_GT(moved, 0);
    EXPECT_NEAR(moved / (std::abs(mode.value) - damping.predicted_modulus), 1, 0.05) << sample;
  }
}

TEST(Damping, InsideANetworkAgreesWithAutograd) {
  for (const char* cell : {"network.cell=gru", "network.cell=oscillator"}) {
    const reclab::Run run =
        preset_run("eigenmodes/flip-flop", {cell, "network.layers=2", "task.length=19", "defence.uniform=0.1",
                                            "defence.damping=0.6", "defence.coordinates=0,13,30,47"});
    const sequence::Network network(run.experiment.settings);
    const auto task = open_task(run.experiment.settings, 0);
    const sequence::Batch batch = sequence::held_out(*task, Split::Test, 5);
    Vector actual(run.latest->weights.size());
    Vector expected(actual.size());
    const double loss =
        sequence::make_fused_backend()->answer(network, run.latest->weights, batch, actual).loss;
    EXPECT_NEAR(loss,
                sequence::make_tensor_backend(Device::Cpu)
                    ->answer(network, run.latest->weights, batch, expected)
                    .loss,
                1e-5);
    expect_same_gradient(network.layout, actual, expected, 3e-4);
  }
}

TEST(Damping, InsideThePhotonicMachineAgreesWithAutograd) {
  const photonic::Machine machine(
      preset_run("eigenmodes/photonic-modes", {"photonic.channels=1", "defence.uniform=0.3",
                                               "defence.damping=1", "defence.coordinates=406,1191"})
          .experiment.settings);
  const Vector weights = busy_weights(machine);
  const Vector supervision{0.3F, 1};
  Vector actual(weights.size());
  Vector expected(weights.size());
  photonic::make_fused_backend()->differentiate(machine, weights, {2, random_example}, supervision, actual);
  photonic::make_tensor_backend(Device::Cpu)
      ->differentiate(machine, weights, {2, random_example}, supervision, expected);
  EXPECT_LT(relative_error(actual, expected), 1e-3);
}

TEST(ModePenalty, HasTheGradientOfItsValue) {
  const Host host =
      host_of(scene_of(preset_run("eigenmodes/flip-flop", {"network.cell=rnn", "network.width=10"})));
  const auto penalty_at = [&](const Vector& weights, Vector& gradient) {
    Host moved = host;
    moved.weights = weights;
    // The state is held, as it is in the gradient.
    auto passage = std::make_shared<Passage>(moved, Split::Test, 0);
    passage->states = Passage(host, Split::Test, 0).states;
    return add_mode_penalty(OperatingPoint(passage, 1, {}), 3, 0.1, gradient);
  };
  Vector gradient(host.weights.size());
  EXPECT_GT(penalty_at(host.weights, gradient), 0);
  const double squares = std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0);
  const auto along = [&](float by) {
    Vector weights = host.weights;
    Vector unused(weights.size());
    for (size_t i = 0; i < weights.size(); ++i) weights[i] += by * gradient[i];
    return penalty_at(weights, unused);
  };
  EXPECT_NEAR((along(1e-4F) - along(-1e-4F)) / 2e-4 / squares, 1, 0.01);
}

class Defences : public ::testing::Test {
 protected:
  static Scene trained_scene() {
    static const reclab::Run run = finished(preset_run(
        "oscillator/adding", {"network.cell=gru", "network.width=12", "task.length=20", "train.steps=300"}));
    Scene scene = scene_of(run);
    scene.cursor = {.time = 8, .analysis = Settings(analysis_schema())};
    return scene;
  }
};

TEST_F(Defences, ADampedRunIsAChildWhoseSpectrumIsThePreviewsAndAPrunedOneHoldsZeros) {
  Scene scene = trained_scene();
  EXPECT_THAT(refusal_of([&] { defended_run(scene, Remedy::Damping); }), HasSubstr("Raise it first"));
  scene.cursor.analysis->set(kDamping, 0.3);
  const reclab::Run child = defended_run(scene, Remedy::Damping);
  EXPECT_EQ(child.parent, scene.run->id);
  EXPECT_EQ(child.latest->weights, scene.run->latest->weights);
  EXPECT_GT(child.evaluation->metrics.at("mse"), scene.run->evaluation->metrics.at("mse"));
  const auto focus = focus_of(scene);
  const DampedModes preview(*focus->point, focus->leverage.mode(),
                            Damping(*focus->point, focus->leverage.mode(), focus->analysis), {});
  const Jacobian saved(*passage_of(scene_of(child))->dynamics, focus->point->state(), 8);
  EXPECT_LT(relative_error(Modes(saved).values(), preview.values), 1e-5);
  EXPECT_THAT(refusal_of([&] { defended_run(scene_of(child), Remedy::Pruning); }),
              HasSubstr("already defended"));

  const Scene pruned = scene_of(defended_run(scene, Remedy::Pruning));
  EXPECT_EQ(std::ranges::count(passage_of(pruned)->states.back(), 0.0F), 4);
}

TEST_F(Defences, FurtherTrainingWithThePenaltyDrawsTheLeadingModeIn) {
  const Scene scene = trained_scene();
  const reclab::Run child = finished(defended_run(scene, Remedy::Penalty));
  EXPECT_EQ(child.latest->step, 500);
  EXPECT_EQ(child.history.curves.at("mode_penalty").values.size(), 500);
  EXPECT_LT(child.evaluation->metrics.at("spectral_radius"),
            scene.run->evaluation->metrics.at("spectral_radius") - 0.01);
}

TEST_F(Defences, EachHasTheSameBudget) {
  const Host host = defensible_host(trained_scene());
  Attack attack(host.settings);
  attack.horizon = 8;
  const DefenceBench bench(host, attack, kTriedDamping, Split::Validation, 4);
  for (int index = 0; index < kDefences; ++index) {
    const auto defence = static_cast<Defence>(index);
    const Vector kept = retention_of(bench.defended(defence, 3), 12);
    EXPECT_NEAR(12 - std::accumulate(kept.begin(), kept.end(), 0.0), defence > Defence::Uniform ? 3 : 0.75,
                1e-5)
        << index;
  }
  EXPECT_GT(bench.trial(Defence::Uniform, 12).amplification_removed, 0.3);
}

TEST_F(Defences, EveryViewDrawsOnAnotherSystemsRun) {
  Scene scene = trained_scene();
  scene.cursor.analysis->set(kDamping, 0.1);
  for (const View& view : mode_views()) {
    EXPECT_FALSE(view.draw(scene).panels.empty()) << view.name;
  }
  Scene photonic = scene_of(preset_run("photonic/quickstart", {"photonic.channels=1"}));
  photonic.cursor.time = 3;
  EXPECT_TRUE(std::holds_alternative<Images>(mode_view(photonic).panels.at(1).content));
}

}  // namespace
}  // namespace reclab::eigenmodes
