// The latch and its bounds, the four-regime task, and what a trained router does.
#include <gmock/gmock.h>

#include <numbers>

#include "core/analysis/matching.h"
#include "core/data/regimes.h"
#include "core/router/mechanism.h"
#include "core/router/model.h"
#include "core/router/parameters.h"
#include "core/router/system.h"
#include "core/router/views.h"
#include "tests/support/machines.h"
#include "tests/support/preset_runs.h"
#include "tests/support/refusal.h"

namespace reclab::router {
namespace {

using namespace reclab::testing;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Settings settings_with(const Assignments& assignments) {
  return preset_run("router/four-regimes", assignments).experiment.settings;
}

TEST(Latch, SwitchesOnlyWhenBothThresholdsAreCrossed) {
  const Latch latch(settings_with({"router.on=0.4", "router.off=0.25"}));
  const auto next = [&](const std::vector<float>& scores) { return latch.next_active(scores, 0); };
  EXPECT_EQ(next({0.3F, 0.7F, 0}), 0);
  EXPECT_EQ(next({0.24F, 0.38F, 0.38F}), 0);
  EXPECT_EQ(next({0.25F, 0.35F, 0.4F}), 2);
}

TEST(Latch, UnderATriangleWaveEveryStayIsTheBoundWithinOneStep) {
  for (const Assignments& band : {Assignments{"router.on=0.6", "router.off=0.4"},
                                  {"router.on=0.201", "router.off=0.2", "router.tau_h=9"},
                                  {"router.on=0.9", "router.off=0.1", "router.tau_h=13"}}) {
    const Latch latch(settings_with(band));
    const Survey wave = triangle_wave(latch);

    EXPECT_GT(wave.band_bound, 5);
    ASSERT_GE(wave.dwells.size(), 6);
    for (const int32_t dwell : wave.dwells) EXPECT_NEAR(dwell, wave.band_bound, 1);
  }
}

TEST(Latch, TheScoresAreALowPass) {
  const Latch latch(settings_with({"router.tau_h=4"}));
  EXPECT_NEAR(predicted_gain(latch, std::numbers::pi), 0.25 / 1.75, 1e-7);
  for (const int period : {100, 20, 8, 3}) {
    const double omega = 2 * std::numbers::pi / period;
    EXPECT_NEAR(measured_gain(latch, omega) / predicted_gain(latch, omega), 1, 0.01) << period;
  }
}

TEST(Latch, ChatterStopsOnceTheBandExceedsTheExcursion) {
  const Latch latch(settings_with({"router.tau_h=5"}));
  EXPECT_GE(chatter(latch, 0.98), 39);
  EXPECT_EQ(chatter(latch, 1.02), 0);
}

TEST(Survey, CountsDwellsLagAndViolationsOfAKnownRoute) {
  const Latch latch(settings_with({"router.on=0.8", "router.off=0.2", "router.tau_h=3"}));
  Route route{2,
              std::vector<float>(24, 0.5F),
              {1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0},
              {0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1}};
  route.scores[5] = 0.9F;
  const Survey survey(latch, {&route, 1});
  EXPECT_THAT(survey.dwells, ElementsAre(2, 4));
  EXPECT_THAT(survey.places, ElementsAre(1, 0));
  EXPECT_NEAR(survey.regime_accuracy, 10.0 / 12, 1e-9);
  EXPECT_NEAR(survey.lag, 2.0 / 3, 1e-9);
  EXPECT_NEAR(survey.band_bound, 1.5, 1e-6);
  EXPECT_NEAR(survey.leak_bound, std::log(4) / std::log(1.5), 1e-5);
  EXPECT_EQ(survey.violations, 1);
  EXPECT_FALSE(survey.collapsed());
  route.active.assign(12, 0);
  EXPECT_TRUE(Survey(latch, {&route, 1}).collapsed());
}

TEST(Matching, IsNotGreedy) {
  EXPECT_THAT(best_matching({{9, 8, 0}, {8, 0, 0}, {0, 3, 1}}), ElementsAre(1, 0, 2));
}

TEST(FourRegimes, LastSixtyStepsOnAverageAndTheFilterHasItsKnownScores) {
  const std::vector<int32_t> stays = dwell_times(draw_regimes(kRegimes, 600'000, RandomKey(0, "test")));
  EXPECT_EQ(std::ranges::min(stays), 30);
  EXPECT_NEAR(std::accumulate(stays.begin(), stays.end(), 0.0) / static_cast<double>(stays.size()), 60, 1);
  const Settings settings = settings_with({});
  const Ceiling filter(settings, sequence::held_out(*open_routed_task(settings, 0), Split::Test, 500));
  EXPECT_NEAR(filter.mse, 0.105, 0.002);
  EXPECT_NEAR(filter.regime_accuracy, 0.93, 0.01);
}

TEST(FourRegimes, ThePresetsPredictionsHoldAndNoStayBreaksALongBound) {
  const reclab::Run run = finished(preset_run("router/four-regimes", {"train.steps=500"}));
  EXPECT_THAT(broken_checks(run), IsEmpty());
  for (const Assignments& slow : {Assignments{"router.tau_h=25", "router.on=0.42", "router.off=0.2"},
                                  {"router.tau_h=14", "router.on=0.5", "router.off=0.13"}}) {
    const Settings settings = settings_with(slow);
    const Metrics metrics = make_model(settings, 0, Device::Cpu)
                                ->evaluate(run.latest->weights, settings, [](double) { return true; })
                                .metrics;
    EXPECT_GE(metrics.at("dwell_bound"), 5);
    EXPECT_GT(metrics.at("dwell_intervals"), 500);
    EXPECT_GE(metrics.at("shortest_dwell"), std::max(metrics.at("dwell_bound"), metrics.at("leak_bound")));
    EXPECT_EQ(metrics.at("dwell_violations"), 0);
  }
}

TEST(FourRegimes, TrainingGivesTheSameBitsOnAnyNumberOfThreadsAndFollowsLiveNoise) {
  const auto trained_on = [](int threads, const char* encoder, double noise) {
    set_thread_count(threads);
    reclab::Run run = preset_run("router/four-regimes", {encoder, "task.length=40", "train.steps=6",
                                                         "train.batch=21", "router.warm_up=2"});
    Training training(find_system("router"), run, Device::Cpu);
    training.step();
    journal_edit(run, kNoise, noise);
    while (!training.complete()) training.step();
    return run;
  };
  for (const char* encoder : {"router.encoder=none", "router.encoder=transformer"})
    EXPECT_EQ(trained_on(1, encoder, 0.3).latest->weights, trained_on(2, encoder, 0.3).latest->weights);
  const std::vector<float> losses =
      trained_on(2, "router.encoder=none", 0.9).history.curves.at("loss").values;
  EXPECT_GT(losses[1], 3 * losses[0]);
}

TEST(DwellBound, ThePresetsPredictionsHold) {
  EXPECT_THAT(broken_checks(finished(preset_run("router/dwell-bound"))), IsEmpty());
}

TEST(DwellBound, IsNotSaidToHoldWhereNothingDwelt) {
  EXPECT_THAT(broken_checks(finished(preset_run("router/dwell-bound", {"router.tau_h=200"}))),
              ::testing::Contains("the bounds hold"));
}

TEST(RouterSettings, ThoseOutOfOrderAreRefusedOrPointedOut) {
  const auto refusal = [](const char* assignment) {
    return refusal_of([&] { settings_with({assignment}); });
  };
  EXPECT_THAT(refusal("router.off=0.35"), HasSubstr("router.on = 0.35 must be above router.off = 0.35"));
  EXPECT_THAT(refusal("router.tau_h=0.9"), HasSubstr("router.tau_h must be a number from 1"));
  EXPECT_THAT(refusal("router.tau_r=3"), HasSubstr("must be at least router.interval = 4"));
  const Settings settings = settings_with({"router.tau_r=7.5"});
  EXPECT_EQ(settings.in_order(kOff, 0.9), Value(0.349));
  EXPECT_EQ(settings.in_order(kOn, 0.1), Value(0.251));
  EXPECT_EQ(settings.in_order(kSlowInterval, 20), Value(7));

  const auto said = [](const Assignments& assignments, const Metrics& metrics = {}) {
    std::string all;
    for (const Text& remark : remarks(settings_with(assignments), metrics)) all += remark.english();
    return all;
  };
  EXPECT_EQ(said({"router.tau_h=15"}), "");
  EXPECT_THAT(said({"router.tau_x=3"}), HasSubstr("not in the order"));
  EXPECT_THAT(said({}), HasSubstr("bounds nothing"));
  EXPECT_THAT(said({"router.on=0.8"}), HasSubstr("η_off does nothing"));
  EXPECT_THAT(said({"router.on=0.22", "router.off=0.2"}), HasSubstr("η_on does nothing"));
  EXPECT_THAT(refusal("router.off=0.34999999999"), HasSubstr("at least 0.0001 above"));
  EXPECT_THAT(said({}, {{"collapsed", 1}}), HasSubstr("collapsed"));
}

TEST(RouterRivals, MatchInParameters) {
  const System& system = router::system();
  const auto parameters = [&](const Assignments& assignments) {
    return static_cast<double>(weight_count(system.layout(settings_with(assignments))));
  };
  const Rivals found = system.rivals(settings_with({}));
  ASSERT_EQ(found.arms.size(), 4);
  for (const Arm& arm : found.arms)
    EXPECT_NEAR(parameters(arm.assignments) / parameters({}), 1, 0.05) << arm.name;
}

TEST(RouterViews, TheLoopTurnsAtTheThresholds) {
  const Figure loop =
      loop_view(scene_of(preset_run("router/dwell-bound", {"router.on=0.8", "router.off=0.2"})));
  const Series& slow = std::get<Plot>(loop.panels[0].content).series.back();
  std::vector<double> turns;
  for (size_t i = 1; i < slow.y.size(); ++i) {
    if (slow.y[i] != slow.y[i - 1]) turns.push_back(slow.x[i]);
  }
  EXPECT_THAT(turns, ElementsAre(::testing::DoubleNear(0.8, 0.01), ::testing::DoubleNear(0.2, 0.01)));
}

TEST(RouterViews, AllDrawForEveryKindOfRouter) {
  for (const char* kind : {"router.routing=hysteresis", "router.routing=soft", "router.encoder=transformer",
                           "router.experts=7", "router.experts=2"}) {
    const Scene scene = scene_of(finished(
        preset_run("router/four-regimes", {kind, "task.length=35", "train.steps=2", "network.width=6"})));
    for (const View& view : find_system("router").views)
      EXPECT_FALSE(view.applies(scene.settings) && view.draw(scene).panels.empty()) << kind << view.name;
  }
  const Scene gru = scene_of(preset_run("router/four-regimes", {"router.routing=gru"}));
  EXPECT_EQ(summary_view(gru).panels.size(), 1);
  EXPECT_THAT(refusal_of([&] { scores_view(gru); }), HasSubstr("no experts"));
}

}  // namespace
}  // namespace reclab::router
