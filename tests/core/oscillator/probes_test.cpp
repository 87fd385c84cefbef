#include <gmock/gmock.h>

#include "core/oscillator/ensemble.h"
#include "core/oscillator/entrainment.h"
#include "core/oscillator/limit_cycle.h"
#include "core/oscillator/reservoir.h"
#include "core/oscillator/stability.h"
#include "core/oscillator/turns.h"
#include "tests/support/preset_runs.h"

namespace reclab::oscillator {
namespace {

using namespace reclab::testing;

/// RK4 with μ = ω = R = 1 and h = 0.05, unless it is told otherwise.
Cell cell_with(const std::vector<std::string>& assignments = {}) {
  return Cell(oscillator_run("limit-cycle", assignments).experiment.settings);
}

Settling settling_with(const std::vector<std::string>& assignments) {
  const Cell cell = cell_with(assignments);
  return measure_settling(cell, free_pair(cell));
}

TEST(Drift, HasTheKnownValuesRoundACircle) {
  const Drift drift = measure_drift(cell_with(), {});
  const std::map<int, double> known{{5, 0.09375}, {8, 0.1152}, {10, 0}, {12, -0.3168}, {15, -1.40625}};
  for (const auto& [tenths, value] : known) {
    EXPECT_NEAR(drift.radii[tenths - 1], tenths / 10.0, 1e-9);
    EXPECT_NEAR(drift.of_field[tenths - 1], value, 1e-5);
  }
}

TEST(Drift, OfAStepFitsOneHalfAtAnyScaleAndShowsEulersBias) {
  for (const char* integrator : {"oscillator.integrator=rk4", "oscillator.integrator=symplectic"}) {
    const Drift drift = measure_drift(cell_with({integrator}), {5, 0.1F, 3});
    EXPECT_NEAR(drift.coefficient, 0.5, 0.01) << integrator;
    EXPECT_NEAR(drift.zero, 1, 0.01) << integrator;
  }
  EXPECT_NEAR(measure_drift(cell_with({"oscillator.damping=textbook"}), {}).zero, 2, 0.02);
  EXPECT_GT(measure_drift(cell_with({"oscillator.integrator=euler"}), {2, 0.2F, 1}).zero, 1.3);
}

TEST(LimitCycle, UnderRk4RadiiFromATenthToFourConvergeToR) {
  const std::vector<Point> starts{{0.1F, 0}, {0, 0.5F}, {-1, 0}, {0, -2}, {4, 0}, {0, 4}};
  for (const std::vector<Point>& path : paths_from(cell_with(), {}, starts, 2000))
    EXPECT_NEAR(radius_of(path.back()), 1, 1e-5);
  const Settling settling = settling_with({"oscillator.radius=2"});
  EXPECT_LT(settling.radius_error, 1e-4);
  EXPECT_NEAR(settling.period, kTurn, 1e-3);
}

TEST(LimitCycle, EulersIsTooLargeByTheKnownAmount) {
  for (const double omega : {1.0, 2.0}) {
    const Settling settling = settling_with(
        {"oscillator.integrator=euler", "oscillator.mu=0.25", "oscillator.omega=" + std::to_string(omega)});
    const double excess = 0.05 * omega * omega / 0.25;
    EXPECT_NEAR(settling.radius * settling.radius - 1, excess, 0.02 * excess);
  }
}

TEST(LimitCycle, TheTextbookDampingGivesVanDerPolsPeriodAndAmplitude) {
  const Settling settling =
      settling_with({"oscillator.damping=textbook", "oscillator.mu=10", "oscillator.step=0.005"});
  EXPECT_NEAR(settling.period, 19.078, 0.01);
  EXPECT_NEAR(settling.amplitude, 2.014, 0.002);
}

TEST(LimitCycle, ABlowUpIsCountedAndLeavesNoNumberThatCouldPassACheck) {
  const Settling settling = settling_with({"oscillator.integrator=euler", "oscillator.step=2"});
  EXPECT_EQ(settling.diverged, 8);
  EXPECT_TRUE(std::isnan(settling.radius_error));
}

TEST(Stability, APureRotationHasTheKnownBoundaries) {
  const Cell cell = cell_with();
  EXPECT_EQ(rotation_limit(cell, Integrator::Euler), 0);
  EXPECT_EQ(rotation_limit(cell, Integrator::Rk2), 0);
  EXPECT_NEAR(rotation_limit(cell, Integrator::SymplecticEuler), 2, 0.002);
  EXPECT_NEAR(rotation_limit(cell, Integrator::Rk4), 2 * std::sqrt(2), 0.002);
  EXPECT_NEAR(rotation_growth(cell, Integrator::Euler, {0.5})[0], std::sqrt(1.25), 1e-6);
  EXPECT_NEAR(rotation_growth(cell, Integrator::Rk2, {1})[0], std::sqrt(1.25), 1e-6);
}

TEST(Stability, ARotationReallyDivergesTwoPercentPastItsBoundaryAndNotBefore) {
  const auto diverges = [](const char* integrator, double angle) {
    const Cell cell = cell_with({integrator, "oscillator.step=1"});
    const std::vector<Point> start{{1, 0}};
    return has_diverged(paths_from(cell, {static_cast<float>(angle), 0, 1}, start, 5000)[0].back());
  };
  for (const auto& [integrator, limit] : {std::pair{"oscillator.integrator=symplectic", 2.0},
                                          {"oscillator.integrator=rk4", 2 * std::sqrt(2)}}) {
    EXPECT_FALSE(diverges(integrator, 0.98 * limit)) << integrator;
    EXPECT_TRUE(diverges(integrator, 1.02 * limit)) << integrator;
  }
  EXPECT_TRUE(diverges("oscillator.integrator=euler", 0.1));
}

TEST(Stability, TheMapHoldsTheCycleAtSmallStepsAndDivergenceAtLargeOnes) {
  const std::vector<double> radii = settled_radii(cell_with(), Integrator::Rk4, {0.05}, {0.1, 3.1});
  EXPECT_NEAR(radii[0], 1, 1e-4);
  EXPECT_TRUE(std::isnan(radii[1]));
}

TEST(Entrainment, LocksInsideAdlersBandAndBeatsAtHisRateOutside) {
  const Cell cell = cell_with({"oscillator.step=0.1"});
  const Pair pair{1, 0.5F, 2};
  const std::vector<double> slip = measure_slip(cell, pair, {0, 0.1}, {1.03, 1.2});
  EXPECT_NEAR(slip[0], -0.03, 1e-4);
  EXPECT_NEAR(slip[2], 0, 1e-4);
  EXPECT_NEAR(slip[3], -std::sqrt(0.2 * 0.2 - 0.05 * 0.05), 0.005);
  EXPECT_NEAR(locking_width(cell, pair, 0.1), 0.1, 0.01);
}

TEST(PhaseMemory, LastsWithoutNoiseAndFadesAtTheDiffusionRateWithIt) {
  const Cell cell = cell_with();
  const Pair pair{2, 0.5F, 3};
  EXPECT_TRUE(std::isinf(measure_phase_memory(cell, pair, 0, 0).half_life));
  EXPECT_NEAR(measure_phase_memory(cell, pair, 0.15, 0).half_life, 2 * std::log(2) / (0.15 * 0.15), 12);
}

TEST(PhaseMemory, LastsOnACycleThatIsNotACircle) {
  const Cell cell = cell_with({"oscillator.damping=textbook", "oscillator.step=0.02"});
  EXPECT_THAT(measure_phase_memory(cell, {1, 5, 1}, 0, 0).kept, ::testing::Each(::testing::Gt(0.97)));
}

TEST(Reservoir, RecallsWhatItHoldsAndNoMoreThanItsSizeAllows) {
  constexpr int kWidth = 8;
  const Cell cell(oscillator_run("reservoir").experiment.settings);
  for (const Recall& recall : {recall_of_tanh(kWidth, 0), recall_of_pairs(cell, kWidth, 0)}) {
    EXPECT_LT(recall.errors.front(), 0.9);
    // Linear memory capacity is at most the number of state variables; the rest is sampling error.
    EXPECT_LT(kLongestDelay * (1 - recall.mean_error()), kWidth + 3);
  }
}

TEST(MechanismPresets, EveryCheckIsMeasuredAndFallsAsTheManualSays) {
  const std::map<std::string, std::vector<std::string>> failures{
      {"limit-cycle", {}},
      {"relaxation", {}},
      {"forcing", {"tongue", "keeps its phase"}},
      {"stability", {"Euler, as first formulated"}},
      {"reservoir", {"beats tanh"}}};
  for (const auto& [preset, expected] : failures) {
    SCOPED_TRACE(preset);
    const reclab::Run run = finished(oscillator_run(preset));
    EXPECT_EQ(run.status, Status::Finished);
    std::vector<std::string> failed;
    for (const Check& check : run.experiment.checks) {
      const double measured = check.measure(run.evaluation->metrics).value();
      EXPECT_TRUE(std::isfinite(measured)) << check.name;
      if (!check.holds(measured)) failed.push_back(check.name);
    }
    EXPECT_EQ(failed, expected);
    const Settings& settings = run.experiment.settings;
    const auto names = find_system("oscillator").make_model(settings, 0, Device::Cpu)->metric_names(settings);
    EXPECT_EQ(names, names_of(run.evaluation->metrics));
  }
}

}  // namespace
}  // namespace reclab::oscillator
