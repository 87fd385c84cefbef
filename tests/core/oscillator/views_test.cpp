#include "core/oscillator/views.h"

#include <gmock/gmock.h>

#include "core/oscillator/cloud.h"
#include "core/oscillator/ensemble.h"
#include "core/oscillator/measurements.h"
#include "core/oscillator/view_parts.h"
#include "tests/support/preset_runs.h"
#include "tests/support/refusal.h"

namespace reclab::oscillator {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

Scene scene_of(const Run& run, int time = 5) {
  return {std::make_shared<Run>(run), run.shown_settings(), {.time = time}};
}

Run small_network(std::vector<std::string> assignments) {
  assignments.insert(assignments.begin(), {"task.length=16", "network.width=6", "network.layers=2",
                                           "train.steps=30", "train.batch=4", "data.source=drawn"});
  reclab::Run run = oscillator_run("adding", assignments);
  run.experiment.checks.clear();
  return run;
}

const Plot& plot_in(const Figure& figure) { return std::get<Plot>(figure.panels.at(0).content); }
std::string title_in(const Figure& figure) { return figure.panels.at(0).title.english(); }

/// Checks every view that can be drawn, and gives the names of those that refuse.
std::vector<std::string> refusing_views(const Scene& scene) {
  std::vector<std::string> names;
  for (const View& view : find_system("oscillator").views) {
    if (!view.applies(scene.settings)) continue;
    SCOPED_TRACE(view.name);
    try {
      const Figure figure = view.draw(scene);
      EXPECT_THAT(figure.provenance.english(), HasSubstr(scene.run->short_id()));
      EXPECT_FALSE(figure.panels.empty());
      for (const Panel& panel : figure.panels) {
        const Plot& plot = std::get<Plot>(panel.content);
        EXPECT_FALSE(plot.x.label.empty() || plot.y.label.empty() || (plot.series.empty() && !plot.heat_map));
        for (const Series& series : plot.series) EXPECT_EQ(series.x.size(), series.y.size());
        if (!plot.heat_map) continue;
        const HeatMap& map = *plot.heat_map;
        EXPECT_EQ(map.values.size(), (map.x_edges.size() - 1) * (map.y_edges.size() - 1));
      }
    } catch (const InputError&) {
      names.push_back(view.name);
    }
  }
  return names;
}

TEST(OscillatorViews, AFreePairHasAllButThoseOfANetwork) {
  EXPECT_THAT(refusing_views(scene_of(oscillator_run("forcing"))),
              UnorderedElementsAre("prediction", "states", "gradient-flow", "spectral-radius", "loss",
                                   "gradient", "training"));
}

TEST(OscillatorViews, ANetworkOfPairsHasThemAllOnEveryTask) {
  for (const char* task : {"task.kind=adding", "task.kind=copy", "task.kind=images", "task.kind=pendulum"})
    EXPECT_THAT(refusing_views(scene_of(finished(small_network({task})))), ::testing::IsEmpty()) << task;
}

TEST(OscillatorViews, ABaselineHasThoseOfANetworkAndSaysWhyNotTheRest) {
  const Scene scene = scene_of(finished(small_network({"network.cell=gru"})));
  EXPECT_THAT(refusing_views(scene),
              UnorderedElementsAre("portrait", "poke", "energy", "waveform", "radius", "drift",
                                   "phase-memory", "entrainment", "stability", "rotation", "reservoir"));
  EXPECT_THAT(refusal_of([&] { portrait_view(scene); }), HasSubstr("GRU has neither"));
  EXPECT_FALSE(scene.run->evaluation->metrics.contains("median_radius"));
}

TEST(OscillatorViews, ACursorOutOfRangeIsRefused) {
  const Scene scene = scene_of(small_network({}));
  const auto refusal_at = [&](const Cursor& cursor) {
    return refusal_of([&] { portrait_view({scene.run, scene.settings, cursor}); });
  };
  EXPECT_EQ(refusal_at({.time = 17}), "The time must be from 0 to 16, not 17.");
  EXPECT_EQ(refusal_at({.layer = -1}), "The layer must be from 0 to 1, not -1.");
  EXPECT_EQ(refusal_at({.unit = 3}), "The unit must be from 0 to 2, not 3.");
  EXPECT_THAT(refusal_at({.sample = 1'000'000}), HasSubstr("The sample must be"));
}

TEST(OscillatorViews, ABlowUpShowsAsDivergenceAndBreaksNoView) {
  for (const reclab::Run& run : {oscillator_run("stability"), small_network({"oscillator.start=1"})}) {
    Scene scene = scene_of(run, 16);
    for (const char* wild : {"oscillator.integrator=euler", "oscillator.step=3", "oscillator.mu=5"})
      scene.settings.assign(wild);
    EXPECT_THAT(title_in(portrait_view(scene)), HasSubstr("Diverged"));
    EXPECT_THAT(title_in(energy_view(scene)), HasSubstr("Diverged at step"));
    EXPECT_EQ(title_in(eigenvalues_view(scene)), "Diverged");
    EXPECT_THAT(refusing_views(scene), ::testing::Contains("radius"));
  }
}

TEST(OscillatorViews, TheEquationHoldsTheLiveValues) {
  EXPECT_EQ(equation(oscillator_run("forcing", {"oscillator.radius=2"}).experiment.settings).english(),
            "ẋ = 1·y,  ẏ = −1·x + 0.5·(1 − (r/2)²)·y + 0.15·sin(1.04·t);  RK4, h = 0.1");
}

TEST(OscillatorViews, ALongCurveIsThinnedButKeepsItsSpikes) {
  std::vector<double> values(10'001);
  values[1234] = 7;
  const Series series = over_steps({}, values);
  EXPECT_LE(series.x.size(), 800);
  EXPECT_EQ(series.x.at(std::ranges::find(series.y, 7) - series.y.begin()), 1234);
}

TEST(OscillatorViews, APairsPathInTheNetworkIsWhatItDoesAloneWhenNothingDrivesIt) {
  reclab::Run run = finished(
      small_network({"oscillator.start=0.3", "oscillator.learn_mu=true", "oscillator.learn_radius=true"}));
  Checkpoint deaf = *run.latest;
  const sequence::Network network(deaf.settings);
  for (const sequence::Stage& stage : network.stages) {
    if (stage.is_cell) continue;
    std::fill_n(&deaf.weights[stage.matrix_at], stage.in.size() * stage.out.size(), 0.0F);
    if (stage.bias_at != sequence::kAbsent) std::fill_n(&deaf.weights[stage.bias_at], stage.out.size(), 0.0F);
  }
  run.latest = std::make_shared<Checkpoint>(deaf);
  Scene scene = scene_of(run);
  scene.cursor = {.layer = 1, .unit = 1, .launches = {{0.3F, 0}}};
  const std::vector<Path> paths = paths_on_show(scene);
  ASSERT_EQ(paths.size(), 2);
  EXPECT_NEAR(paths[0].states[16].x, paths[1].states[16].x, 1e-5);
  EXPECT_NEAR(paths[0].states[16].y, paths[1].states[16].y, 1e-5);
  EXPECT_GT(std::abs(paths[0].states[16].y), 1e-3);
}

TEST(Cloud, CarriesOnFromWhereItIsToANewCycleAndComesBackFromDivergence) {
  ChosenPair chosen = chosen_pair(scene_of(oscillator_run("limit-cycle")));
  const auto expect_on_circle = [](const Cloud& cloud, double radius, double tolerance) {
    for (const Point state : cloud.states) ASSERT_NEAR(radius_of(state), radius, tolerance);
  };
  Cloud cloud = carried_on(scattered_cloud(chosen), chosen, 1000);
  chosen.pair.radius = 2;
  expect_on_circle(carried_on(cloud, chosen, 1), 1, 0.05);
  expect_on_circle(carried_on(cloud, chosen, 1000), 2, 1e-3);

  ChosenPair wild = chosen;
  wild.cell.h = 4;
  cloud = carried_on(cloud, wild, 100);
  EXPECT_TRUE(std::ranges::all_of(cloud.states, has_diverged));
  expect_on_circle(carried_on(revived(cloud, chosen), chosen, 1000), 2, 1e-3);
}

TEST(Spectrum, OfUndampedSymplecticPairsLiesOnTheUnitCircleAtTheirFrequencies) {
  const Scene scene =
      scene_of(small_network({"oscillator.mu=0", "oscillator.integrator=symplectic", "oscillator.step=0.2",
                              "oscillator.omega=4", "oscillator.spread=4"}));
  const Figure figure = eigenvalues_view(scene);
  ASSERT_EQ(plot_in(figure).series.size(), 3);
  for (const int layer : {1, 2}) {
    const Series& points = plot_in(figure).series[layer];
    std::vector<double> angles;
    for (size_t i = 0; i < points.x.size(); ++i) {
      EXPECT_NEAR(std::hypot(points.x[i], points.y[i]), 1, 1e-5);
      if (points.y[i] > 0) angles.push_back(2 * std::sin(std::atan2(points.y[i], points.x[i]) / 2));
    }
    std::ranges::sort(angles);
    EXPECT_THAT(angles, ::testing::Pointwise(::testing::DoubleNear(1e-5), {0.2, 0.4, 0.8}));
  }
}

TEST(Spectrum, OverTrainingHasAPointForEachCheckpoint) {
  const Scene scene = scene_of(finished(small_network({"store.checkpoints=2"})));
  EXPECT_THAT(plot_in(spectral_radius_view(scene)).series.back().x, ::testing::ElementsAre(0, 29, 30));
}

TEST(RadiusMetrics, TellANetworkThatStaysNearRFromOneThatDoesNot) {
  const auto metrics_from = [](const char* start) {
    return finished(
               small_network({start, "oscillator.radius=20", "oscillator.integrator=rk4", "train.steps=0"}))
        .evaluation->metrics;
  };
  const Metrics on_cycle = metrics_from("oscillator.start=20");
  EXPECT_NEAR(on_cycle.at("median_radius"), 1, 0.1);
  EXPECT_GT(on_cycle.at("share_near_radius"), 0.5);
  EXPECT_LT(metrics_from("oscillator.start=0").at("share_near_radius"), 0.05);
}

}  // namespace
}  // namespace reclab::oscillator
