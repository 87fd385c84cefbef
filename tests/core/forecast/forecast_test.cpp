#include <fmt/format.h>
#include <gmock/gmock.h>
#include <numbers>
#include "core/forecast/forecasts.h"
#include "core/forecast/periodogram.h"
#include "core/oscillator/network_model.h"
#include "core/router/backend.h"
#include "core/sequence/network.h"
#include "tests/support/gradients.h"
#include "tests/support/preset_runs.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace reclab {

namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using testing::refusal_of;
using namespace forecast;

class Forecast : public ::testing::Test {
 protected:
  static double wave(int row) {
    return 3 * std::sin(row * std::numbers::pi / 8) + 0.1 * Random(RandomKey(1, "noise").with(row)).normal();
  }

  std::string file_of(int rows, const std::function<std::string(int)>& line_of,
                      const std::string& header = "t,x") {
    std::string text = header + "\n";
    for (int row = 0; row < rows; ++row) text += line_of(row) + "\n";
    const auto path = folder / fmt::format("{}.csv", files++);
    testing::put_file(path, text);
    return "data.path=" + path.string();
  }
  std::string plain_file() {
    return file_of(400, [](int row) { return fmt::format("{},{}", row, wave(row)); });
  }

  testing::ScratchFolder folder;
  int files = 0;
};

TEST_F(Forecast, ChangingTheTestRowsChangesNothingInTraining) {
  // Other values, other times, and gaps.
  const std::string altered = file_of(400, [](int row) {
    return row < 340      ? fmt::format("{},{}", row, wave(row))
           : row % 7 == 0 ? fmt::format("{},", 2 * row)
                          : fmt::format("{},{}", 2 * row, 1e4 + row * row);
  });
  for (const char* preset : {"oscillator/forecast", "router/forecast", "stieltjes/forecast"}) {
    const auto trained = [&](const std::string& path) {
      return testing::finished(testing::preset_run(preset, {path, "train.steps=60", "task.horizon=3"}));
    };
    const reclab::Run one = trained(plain_file());
    const reclab::Run other = trained(altered);
    EXPECT_EQ(one.latest->weights, other.latest->weights) << preset;
    EXPECT_EQ(one.history, other.history);
    EXPECT_EQ(one.validation, other.validation);
    EXPECT_EQ(one.experiment.settings.kept().arrays, other.experiment.settings.kept().arrays);
    EXPECT_GT(other.evaluation->metrics.at("mse"), 100 * one.evaluation->metrics.at("mse"));
  }
}

TEST_F(Forecast, NoModelSeesAValueAfterItsOrigin) {
  const std::string altered =
      file_of(400, [](int row) { return fmt::format("{},{}", row, wave(row) + (row > 360 ? 50 : 0)); });
  for (const char* preset : {"oscillator/forecast", "router/forecast", "stieltjes/forecast"}) {
    const auto forecasts = [&](const std::string& path) {
      return testing::finished(testing::preset_run(preset, {path, "train.steps=60", "task.horizon=4"}))
          .evaluation->stored<double>("evaluation/forecast/model", 30);
    };
    const std::vector<double> one = forecasts(plain_file());
    const std::vector<double> other = forecasts(altered);
    // The first test origin is row 339.
    for (int origin = 339; origin <= 360; ++origin)
      EXPECT_NEAR(one[origin - 339], other[origin - 339], 1e-3) << preset << origin;
    EXPECT_GT(std::abs(one[22] - other[22]), 1);
  }
}

TEST_F(Forecast, ATrendDoesNotDefeatTheDefaults) {
  for (const double slope : {0.0, 0.02, 5.0}) {
    const std::string path =
        file_of(600, [&](int row) { return fmt::format("{},{}", row, 1e9 + slope * row + wave(row)); });
    const Metrics metrics =
        testing::finished(testing::preset_run("oscillator/forecast", {path})).evaluation->metrics;
    EXPECT_LT(metrics.at("mse"), 0.1 * metrics.at("persistence_mse")) << slope;
    // The noise alone gives 0.01.
    EXPECT_THAT(metrics.at("linear_mse"), AllOf(::testing::Gt(0.007), ::testing::Lt(0.02)));
  }
}

TEST_F(Forecast, PairsStartAtTheFrequencyOfTheData) {
  const reclab::Run run = testing::preset_run("oscillator/forecast", {plain_file()});
  const sequence::Network network(run.experiment.settings);
  const auto near =
      std::ranges::count_if(pairs_of(network, run.latest->weights, 0), [&](const oscillator::Pair& pair) {
        return std::abs(turn_for_omega(network.cell, pair.omega) - std::numbers::pi / 8) < 0.03;
      });
  EXPECT_GE(near, 12);
}

TEST_F(Forecast, GapsBecomeTheClockAndAreReported) {
  const std::string path = file_of(400, [](int row) {
    return row == 3 || row == 4 ? fmt::format("{},NA", 7 * row) : fmt::format("{},{}", 7 * row, wave(row));
  });
  const Settings settings = testing::preset_run("stieltjes/forecast", {path}).experiment.settings;
  const Sequence first =
      open_series_task(settings, {.outputs = 1, .steps = 1})->sequence(Split::Training, 0, 0);
  EXPECT_EQ(first.clock[2].mass, 1);
  EXPECT_EQ(first.clock[3].mass, 3);
  EXPECT_THAT(settings.kept().all_notes().at(0).english(),
              AllOf(HasSubstr("missing value: 2"), HasSubstr("row 5")));
}

TEST_F(Forecast, NewestFirstGivesTheSameRun) {
  const std::string reversed =
      file_of(400, [](int row) { return fmt::format("{},{}", 399 - row, wave(399 - row)); });
  const auto metrics = [](const std::string& path) {
    return testing::finished(testing::preset_run("oscillator/forecast", {path, "train.steps=5"}))
        .evaluation->metrics;
  };
  EXPECT_EQ(metrics(reversed), metrics(plain_file()));
}

TEST_F(Forecast, NoWindowCrossesATrialAndTrialsSplitWhole) {
  const std::string path = file_of(
      600, [](int row) { return fmt::format("{},{},{}", row / 60, row % 60, wave(row)); }, "Trial,t,x");
  const auto series =
      open_series(testing::preset_run("oscillator/forecast",
                                      {path, "task.horizon=2", "task.length=10", "data.decimation=2"})
                      .experiment.settings);
  EXPECT_DOUBLE_EQ(series->recording->row(1)[0], (wave(2) + wave(3)) / 2);
  std::set<size_t> seen;
  for (const Split split : {Split::Training, Split::Validation, Split::Test}) {
    std::set<size_t> trials;
    for (const int32_t origin : series->origins(split)) {
      EXPECT_GE(origin % 30, 9);
      EXPECT_LT(origin % 30, split == Split::Test ? 30 : 28);
      trials.insert(origin / 30);
    }
    for (const size_t trial : trials) EXPECT_TRUE(seen.insert(trial).second);
  }
  EXPECT_EQ(seen.size(), 10);
}

TEST_F(Forecast, AFreeRunBeginsWithTheDirectForecastAndKeepsToTheWave) {
  const reclab::Run run =
      testing::finished(testing::preset_run("oscillator/forecast", {plain_file(), "task.horizon=2"}));
  const Settings& settings = run.experiment.settings;
  const auto series = open_series(settings);
  const auto learner = oscillator::kForecaster.learner(settings, Device::Cpu);
  const Frozen frozen{*learner, task_shape(settings), run.latest->weights, settings, *series};
  const std::vector<int32_t> origins{280, 290, 300};
  const Forecasts direct = forecast_from(frozen, origins, [](double) { return true; });
  const Forecasts free = run_free(frozen, origins, 9, {});
  for (const Method method : kMethods)
    EXPECT_DOUBLE_EQ(free.squared_error(method, 2), direct.squared_error(method, 2));
  EXPECT_LT(free.squared_error(Method::Model, 9), 0.1 * free.squared_error(Method::Persistence, 9));
}

TEST_F(Forecast, TheRoutersAdjointHoldsWithLateTargets) {
  const reclab::Run run =
      testing::preset_run("router/forecast", {plain_file(), "task.horizon=3", "router.warm_up=0"});
  const router::Router model(run.experiment.settings);
  const auto task = open_series_task(run.experiment.settings, model.task);
  const sequence::Batch batch = sequence::held_out(*task, Split::Validation, 5);
  const router::Objective objective(run.experiment.settings, model.task, 0, batch.size);
  std::vector<float> fused(run.latest->weights.size());
  std::vector<float> oracle = fused;
  sequence::Groups groups;
  answer_fused(model, run.latest->weights, batch, objective, groups, fused);
  router::on_tensors().answer(model, run.latest->weights, batch, objective, Device::Cpu, oracle);
  testing::expect_same_gradient(model.plan.layout, fused, oracle, 1e-3);
}

TEST_F(Forecast, RefusesWhatItCannotUse) {
  const auto refusal = [](const std::vector<std::string>& assignments) {
    return refusal_of([&] { testing::preset_run("oscillator/forecast", assignments); });
  };
  EXPECT_THAT(refusal({plain_file(), "data.columns=y"}), HasSubstr("no column \"y\". It has: t, x"));
  EXPECT_THAT(refusal({plain_file(), "task.length=300"}), HasSubstr("too short"));
  EXPECT_THAT(refusal({plain_file(), "data.checksum=0"}), HasSubstr("another checksum"));
  EXPECT_THAT(refusal({"data.source=file"}), HasSubstr("data.path"));
  EXPECT_THAT(refusal({file_of(400, [](int row) { return fmt::format("{},{}", row % 200, wave(row)); })}),
              AllOf(HasSubstr("row 202"), HasSubstr("data.trial")));
}

}  // namespace

}  // namespace reclab
