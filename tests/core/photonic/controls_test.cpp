// The ladder of corruptions, the controls, and the rules of the falsification study.
#include <gmock/gmock.h>

#include <numbers>
#include <ranges>
#include <set>

#include "core/data/corruption.h"
#include "core/photonic/fates.h"
#include "core/photonic/parameters.h"
#include "core/photonic/questions.h"
#include "core/photonic/views.h"
#include "core/study/results.h"
#include "tests/support/machines.h"

namespace reclab::photonic {
namespace {

using namespace reclab::testing;

std::vector<Frame> frames_under(const Assignments& assignments, const std::vector<float>& weights,
                                int passes) {
  return make_fused_backend()
      ->trace(Machine(photonic_settings(assignments)), weights, {1, random_example}, passes, Keep::Fields)[0]
      .frames;
}

double brightness(const Image& image) {
  return std::accumulate(image.begin(), image.end(), 0.0) / kImagePixels;
}

Image spoiled(const Image& image, const std::string& kind, const std::string& severity) {
  return corrupt(image, photonic_settings({"corruption.kind=" + kind, "corruption.severity=" + severity}),
                 RandomKey(1, "test"));
}

TEST(Ladder, EachFamilyDoesWhatItsSeveritySays) {
  Image grey;
  grey.fill(0.5F);
  EXPECT_NEAR(std::ranges::count(spoiled(grey, "speckle", "0.4"), 0.5F), 0.6 * kImagePixels, 45);
  EXPECT_NEAR(brightness(spoiled(grey, "speckle", "0.4")), 0.5, 0.04);
  EXPECT_EQ(std::ranges::count(spoiled(grey, "stripes", "0.25"), 0.0F), 7 * kImageSide);

  Image dot{};
  dot[14 * kImageSide + 10] = 1;
  const Image blurred = spoiled(dot, "blur", "0.5");
  EXPECT_NEAR(brightness(blurred), brightness(dot), 1e-7);
  EXPECT_NEAR(blurred[14 * kImageSide + 10], 1 / (2 * std::numbers::pi * 1.5 * 1.5), 1e-4);
  const Image turned = spoiled(dot, "rotation", "1");
  EXPECT_NEAR(turned[10 * kImageSide + 13] + turned[17 * kImageSide + 14], 1, 1e-4);
}

TEST(Ladder, TrainingMeetsEveryFamilyButTheOneHeldOut) {
  Image grey;
  grey.fill(0.5F);
  const auto striped = [&](const char* held_out) {
    const Settings settings = photonic_settings({"corruption.training=families", held_out});
    int count = 0;
    for (int i = 0; i < 600; ++i) {
      const Image image = corrupt_as_in_training(grey, settings, RandomKey(i, "test"));
      const auto row_is_black = [&](int y) {
        return std::count(&image[y * kImageSide], image.data() + (y + 1) * kImageSide, 0.0F) == kImageSide;
      };
      count += std::ranges::any_of(std::views::iota(0, kImageSide), row_is_black) ? 1 : 0;
    }
    return count;
  };
  EXPECT_EQ(striped("corruption.held_out=stripes"), 0);
  EXPECT_NEAR(striped("corruption.held_out=none"), 100, 30);
  EXPECT_NEAR(striped("corruption.held_out=noise"), 120, 30);
}

TEST(Ladder, NoSettingTrainsOnTheFamilyHeldOut) {
  EXPECT_THROW(trained(small_run({"corruption.held_out=noise", "corruption.training=range"})), InputError);
}

TEST(Controls, TooManySlicesAreRefused) {
  EXPECT_THROW(trained(small_run({"photonic.copies=8", "photonic.reaches=1,1,1,1,1"})), InputError);
}

TEST(Measurements, ShotNoiseIsNoPartOfATrajectory) {
  const auto answers = [](const char* photons) {
    const reclab::Run run = small_run({photons});
    const Settings& settings = run.experiment.settings;
    return follow_samples(
               {*make_fused_backend(), run.latest->weights, settings, *open_image_set(settings), 0},
               Split::Validation, 1, [](double) { return true; })[0]
        .answers;
  };
  EXPECT_EQ(answers("photonic.photons=100"), answers("photonic.photons=0"));
}

TEST(Ladder, TuningNeverSeesTheTestedCorruption) {
  const auto loss = [](const char* tested) {
    const reclab::Run run = small_run({"corruption.training=families", "corruption.severity=0.7", tested});
    return system()
        .make_model(run.experiment.settings, 0, Device::Cpu)
        ->validate(run.latest->weights, run.experiment.settings)
        .loss;
  };
  EXPECT_EQ(loss("corruption.kind=stripes"), loss("corruption.kind=blur"));
}

TEST(Controls, TheFullViewMachineSeesEveryPixelAndTheFeedForwardOnesMatchIt) {
  const Settings tested = load_experiment("photonic/full-view").settings;
  const auto parameters = [](const Settings& settings) { return weight_count(system().layout(settings)); };
  EXPECT_EQ(Machine(tested).light_cone_share(), 1);
  const Settings untied = load_experiment("photonic/feed-forward").settings;
  const Settings coarse = load_experiment("photonic/feed-forward-coarse").settings;
  EXPECT_EQ(parameters(untied), 4 * parameters(tested));
  EXPECT_NEAR(parameters(coarse), parameters(tested), 0.03 * parameters(tested));
  EXPECT_EQ(system().operations(coarse), 4 * Machine(tested).operations());
}

TEST(Controls, EachUntiedCopyActsOnlyFromItsOwnPassOn) {
  const Assignments untied{"photonic.copies=3", "photonic.reaches=2,5"};
  const Machine machine(photonic_settings(untied));
  std::vector<float> weights = busy_weights(machine);
  const std::vector<Frame> before = frames_under(untied, weights, 3);
  weights[machine.coupler_at(machine.first_slice(2))] += 1;
  const std::vector<Frame> after = frames_under(untied, weights, 3);
  EXPECT_EQ(after[2].field, before[2].field);
  EXPECT_NE(after[3].field, before[3].field);
}

TEST(Controls, InjectingOnceLeavesALinearMachineWithoutTheLaterQuestions) {
  const std::vector<float> weights = initial_weights(Machine(photonic_settings({})), 0);
  const std::vector<Frame> always = frames_under({"photonic.response=linear"}, weights, 2);
  const std::vector<Frame> once =
      frames_under({"photonic.response=linear", "photonic.reinject=false"}, weights, 2);
  auto sum = once[2].field;
  std::ranges::transform(sum, once[1].field, sum.begin(), std::plus());
  EXPECT_LT(relative_error(sum, always[2].field), 1e-5);
  EXPECT_NEAR(frames_under({"photonic.input_energy=9"}, weights, 1)[0].norm, 3 * always[0].norm, 1e-3);
}

TEST(Controls, ShotNoiseIsPoissonAndTheBudgetIsSharedAmongThePasses) {
  const Settings settings =
      photonic_settings({"photonic.photons=3000", "photonic.reaches=9", "photonic.channels=1"});
  const std::vector<float> weights = busy_weights(Machine(settings));
  const std::vector<Frame> exact = frames_under({"photonic.reaches=9", "photonic.channels=1"}, weights, 4);
  const Batch repeats{
      2000, [](int i) { return Example{{random_example(0).question.image, RandomKey(i, "test")}}; }};
  const auto noisy = make_fused_backend()->trace(Machine(settings), weights, repeats, 4, Keep::Summaries);
  for (const int pass : {1, 4}) {
    const double intensity = exact[pass].detectors[0];
    double squares = 0;
    for (const Trajectory& one : noisy) squares += std::pow(one.frames[pass].detectors[0] - intensity, 2);
    const double expected = intensity * pass * std::pow(exact[0].norm, 2) / 3000;
    EXPECT_NEAR(squares / repeats.size, expected, 0.12 * expected) << pass;
  }
}

TEST(Controls, EveryArmSeesTheSameCorruptedTestImages) {
  const StudyResults plan = plan_study(load_study("photonic/falsification", {"data.source=drawn"}));
  for (size_t condition = 0; condition < plan.conditions.size(); ++condition) {
    std::set<Image> seen;
    for (size_t arm = 0; arm < plan.study.arms.size(); ++arm) {
      const Settings& settings = plan.cell(arm, condition).tested;
      seen.insert(held_out_batch(*open_image_set(settings), Split::Test, 7, 1, settings, 3)
                      .example(0)
                      .question.image);
    }
    EXPECT_EQ(seen.size(), 1) << plan.conditions[condition].name;
  }
}

TEST(Measurements, RightAndWrongAnswersAndPairsAddUp) {
  const reclab::Run run = trained(small_run({"corruption.severity=0.5", "evaluation.followed=20"}));
  const Metrics& metrics = run.evaluation->metrics;
  const double accuracy = metrics.at("accuracy");
  EXPECT_NEAR(accuracy * metrics.at("confidence_right_by_recurrence.4") +
                  (1 - accuracy) * metrics.at("confidence_wrong_by_recurrence.4"),
              metrics.at("confidence"), 1e-9);
  EXPECT_NEAR(metrics.at("error_ratio_by_recurrence.4") * (1 - metrics.at("accuracy_by_recurrence.1")),
              1 - accuracy, 1e-9);
  EXPECT_GE(metrics.at("accuracy_3v8_by_recurrence.4"),
            std::min(metrics.at("class_accuracy.3"), metrics.at("class_accuracy.8")));
  double shares = 0;
  for (const auto& [name, value] : metrics) shares += name.starts_with("fates.") ? value : 0;
  EXPECT_NEAR(shares, 1, 1e-9);
  EXPECT_GT(metrics.at("distance_from_clean.0"), 0.5);
}

TEST(Measurements, TheGalleryAndTheConfusionLinkToTheSamplesThatTheyCount) {
  const auto run = std::make_shared<const reclab::Run>(trained(small_run({"evaluation.followed=0"})));
  const Scene scene{run, run->experiment.settings, {.time = kLastFrame}};
  const Figure gallery = gallery_view(scene);
  ASSERT_EQ(gallery.panels.size(), 15);
  const int failing = std::stoi(std::get<Plot>(gallery.panels[5].content).series.at(0).links.at(0));
  EXPECT_THAT(detectors_view({run, scene.settings, {failing, kLastFrame}}).panels[0].title.english(),
              ::testing::EndsWith("wrong"));
  EXPECT_THAT(gallery.panels[12].title.english(), ::testing::EndsWith("0 of 200"));
  EXPECT_TRUE(std::get<Images>(gallery.panels[12].content).tiles.empty());

  const HeatMap map = *std::get<Plot>(confusion_view(scene).panels[0].content).heat_map;
  EXPECT_EQ(std::accumulate(map.values.begin(), map.values.end(), 0.0), 1000);
  for (size_t cell = 0; cell < map.links.size(); ++cell) {
    if (map.links[cell].empty() || std::stoi(map.links[cell]) != failing) continue;
    EXPECT_NE(cell / kClasses, cell % kClasses);
  }
}

/// The study's verdicts, by name, on results in which the conjecture is as true as can be, or as false.
std::map<std::string, bool> verdicts_when(bool conjecture_holds) {
  StudyResults results = plan_study(load_study("photonic/falsification", {"data.source=drawn"}));
  const double sign = conjecture_holds ? 1 : -1;
  for (Cell& cell : results.cells) {
    const bool tested = results.study.arms[cell.arm].name == "full-view";
    const bool clean = results.conditions[cell.condition].name == "input=clean";
    for (std::vector<Trial>* trials : {&cell.tuning, &cell.runs}) {
      for (Trial& trial : *trials) {
        const double jitter = 0.001 * static_cast<double>((trial.seed + cell.arm) % 3);
        const auto accuracy_at = [&](int passes) { return 0.6 + jitter + sign * 0.04 * std::log2(passes); };
        RunResult result{.metrics = {{"accuracy", accuracy_at(tested ? 8 : 1)},
                                     {"error_ratio_by_recurrence.8", 1 + jitter - sign * (clean ? 0.1 : 0.3)},
                                     {"least_gain_per_doubling", sign * 0.04}},
                         .validation = {{1}, {{"loss", {"nat", {1}}}}}};
        for (const int passes : {1, 2, 4, 8, 32})
          result.metrics["accuracy_by_recurrence." + std::to_string(passes)] = accuracy_at(passes);
        trial.result = std::make_shared<const RunResult>(std::move(result));
      }
    }
  }
  conclude(results);
  std::map<std::string, bool> verdicts;
  for (const CheckResult& result : results.checks)
    verdicts[result.check.name] = result.check.holds(result.measured.value());
  return verdicts;
}

TEST(Falsification, EveryRuleCanHoldAndCanFail) {
  for (const bool conjecture_holds : {true, false}) {
    const std::map<std::string, bool> verdicts = verdicts_when(conjecture_holds);
    EXPECT_EQ(verdicts.size(), 11);
    for (const auto& [name, held] : verdicts) EXPECT_EQ(held, conjecture_holds) << name;
  }
}

}  // namespace
}  // namespace reclab::photonic
