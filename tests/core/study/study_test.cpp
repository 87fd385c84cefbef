#include <gmock/gmock.h>

#include "core/forecast/parameters.h"
#include "core/registry.h"
#include "core/study/amendments.h"
#include "core/study/pace.h"
#include "core/study/run_request.h"
#include "core/study/tables.h"
#include "core/study/views.h"
#include "core/training/parameters.h"
#include "tests/support/refusal.h"
#include "tests/support/studies.h"

namespace reclab::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const Value& setting(const Settings& settings, const char* key) {
  return settings.value(settings.parameter(key));
}

/// The study as if each run had the error that `error_of` gives, in validation and in the test.
StudyResults constructed(const Study& study, const std::function<double(const RunRequest&)>& error_of) {
  StudyResults results = plan_study(study);
  collect_results(results, [&](const std::string& name, const auto& request) {
    const double error = error_of(request());
    return std::make_shared<RunResult>(
        RunResult{name,
                  std::isnan(error),
                  {{"mse", error}, {"accuracy", 1 - error}, {"loss", 2 * error}},
                  {{0, 12}, {{"loss", {"", {1, static_cast<float>(error)}}}}}});
  });
  conclude(results);
  return results;
}

bool is_pairs(const RunRequest& request) {
  return to_string(setting(request.tested, "network.cell")) == "oscillator";
}

double pairs_win(const RunRequest& request) {
  return (is_pairs(request) ? 0.1 : 0.3) + 0.01 * static_cast<double>(request.seed);
}

std::string all_caveats(const StudyResults& results) {
  std::string words;
  for (const Text& caveat : caveats(results)) words += caveat.english() + "\n";
  return words;
}

Figure drawn(const std::string& name, const StudyResults& results, std::optional<size_t> condition = {}) {
  return std::ranges::find(study_views(), name, &StudyView::name)->draw(results, condition);
}

TEST(StudyFile, ReadsBackWhatItWrites) {
  const Study study = small_study("seeds = 3\nlearning_rates = [1e-3, 0.01]\ntuning_seed = 7",
                                  std::string("learning_rates = [1, 2]\n") + kTaskAxis + kLengthAxis +
                                      kFrozenAxis + check_on("primary/p") + R"(
[study.primary]
candidate = "pairs"
baseline = { arm = "gru", metric = "loss" }
condition = "task=adding, task.length=8, oscillator.mu=2"
higher_is_better = false)");
  const Study again = parse_study(to_toml(study), "other.toml");
  EXPECT_EQ(again.arms, study.arms);
  EXPECT_EQ(again.axes, study.axes);
  EXPECT_EQ(again.primary, study.primary);
  EXPECT_EQ(std::tuple(again.seeds, again.tuning_seed, again.base.name), std::tuple(3, 7, "small.toml"));
  EXPECT_EQ(to_toml(again), to_toml(study));
  EXPECT_EQ(plan_study(again).runs_planned, 2 * 4 * 2 + 2 * 8 * 3);
}

TEST(StudyFile, StartsFromAPresetsSettingsButNotItsChecks) {
  const Study study = parse_study("preset = \"oscillator/copy\"\ntrain.steps = 5\n[study]", "file");
  EXPECT_THAT(study.base.settings.differences(find_preset("oscillator/copy").settings), ElementsAre(&kSteps));
  EXPECT_THAT(study.base.checks, IsEmpty());
  EXPECT_THAT(refusal_of([] { parse_study("preset = \"oscillator/cpy\"\n[study]", "file"); }),
              AllOf(HasSubstr("line 1"), HasSubstr("\"oscillator/copy\"?")));
}

TEST(StudyFile, IsRefusedWithTheCause) {
  const auto axis = [](const std::string& lines) { return "[[study.axes]]\n" + lines; };
  const auto primary = [](const std::string& lines) {
    return "[study.primary]\ncandidate = \"pairs\"\n" + lines;
  };
  const std::vector<std::array<std::string, 3>> cases{
      {"seed = 3", "", R"(line 7: Unknown key "seed" in [study]. Did you mean "seeds"?)"},
      {"seeds = 0", "", "study.seeds must be a whole number from 1"},
      {"learning_rates = 0.1", "", "must be a list"},
      {"learning_rates = [0.1, 0.1]", "", "twice"},
      {"learning_rates = [0.1]", "learning_rates = [0.1, 0.2]", "same number of learning rates"},
      {"learning_rates = [0.1]", "train.learning_rate = 0.2", "the study tunes it"},
      {"", "network.widht = 3", "line 13: Unknown key \"network.widht\""},
      {"", "data.path = \"here\"", "a path belongs to the whole study"},
      {"", "[[study.arms]]\nname = \"gru\"", "\"gru\" appears twice"},
      {"", "[[study.arms]]\nname = \"a/b\"", "slash"},
      {"", axis("key = \"task.length\""), "either a key and its values"},
      {"", axis("key = \"task.length\"\nvalues = []"), "has no values"},
      {"", axis("key = \"network.cell\"\nvalues = [\"rnn\"]"), "the arm \"gru\" sets it too"},
      {"", axis("key = \"network.width\"\nvalues = [2]\nevaluation_only = true"), "takes a new training"},
      {"", axis("name = \"a\"\nlevels = [{name = \"b\", metric = \"radius\"}]"), "set higher_is_better"},
      {"", primary("baseline = \"gur\""), "Did you mean \"gru\"?"},
      {"", primary("baseline = \"pairs\""), "same thing on both sides"},
      {"", kLengthAxis + primary("baseline = \"gru\""), "must name one of the conditions"},
      {"", check_on("mse"), "as in \"pairs/mse\""},
      {"", check_on("primary/q"), "unknown quantity \"q\""},
      {"", kLengthAxis + check_on("gru/task.length=13/mse"), "Did you mean \"gru/task.length=12\"?"}};
  for (const auto& entry : cases)
    EXPECT_THAT(refusal_of([&] { plan_study(small_study(entry[0], entry[1])); }), HasSubstr(entry[2]));
}

TEST(StudyFile, EveryPresetPlansAndEveryTrainedRunHasBaselines) {
  for (const Study& study : study_presets()) EXPECT_GT(plan_study(study).runs_planned, 0) << study.base.name;
  for (const Experiment& preset : presets()) {
    if (find_system(preset.system).layout(preset.settings).empty()) continue;
    const StudyResults plan = plan_study(load_study(preset.name));
    // A forecast is also compared with persistence and the linear fit.
    const size_t simple = forecast::forecasts(preset.settings) ? 2 : 0;
    EXPECT_EQ(plan.comparisons.size(), plan.study.arms.size() - 1 + simple) << preset.name;
    EXPECT_EQ(plan.cells.front().tuning.at(2).learning_rate, preset.settings.real(kLearningRate));
  }
}

TEST(StudyFile, AComparisonSaysWhatWasChangedAndHowItsBaselinesWereSized) {
  const Experiment base = load_study("oscillator/adding", {"task.kind=pendulum"}).base;
  EXPECT_THAT(base.title, HasSubstr("(modified)"));
  for (const char* words : {"driven pendulum", "task.kind=pendulum", "network.width="})
    EXPECT_THAT(base.question, HasSubstr(words));
}

TEST(StudyFile, TheTuningSeedIsNoneOfThePairedOnes) {
  EXPECT_THAT(refusal_of([] { plan_study(small_study("learning_rates = [0.1, 0.2]\ntuning_seed = 7")); }),
              HasSubstr("at least 8"));
}

TEST(StudySettings, AnAssignmentIsNeverSilentlyOverridden) {
  Study study = small_study("learning_rates = [0.1]", std::string(kTaskAxis) + kFrozenAxis);
  const auto refusal = [&](const char* assignment) { return refusal_of([&] { assign(study, assignment); }); };
  EXPECT_THAT(refusal("network.cell=rnn"), HasSubstr("the arm \"gru\" sets it too"));
  EXPECT_THAT(refusal("task.kind=copy"), HasSubstr("the axis \"task\""));
  EXPECT_THAT(refusal("study.metric=loss"), HasSubstr("the axis \"task\""));
  EXPECT_THAT(refusal("train.learning_rate=1"), HasSubstr("study.learning_rates"));
  EXPECT_THAT(refusal("study.seed=1"), HasSubstr("\"study.seeds\"?"));
  const std::string folder = study_folder_name(study);
  for (const char* accepted : {"study.seeds=3", "study.learning_rates=[0.1, 0.2]", "data.path=/moved"})
    assign(study, accepted);
  EXPECT_EQ(study.seeds, 3);
  EXPECT_THAT(study.learning_rates, ElementsAre(0.1, 0.2));
  EXPECT_EQ(study_folder_name(study), folder);
  for (const char* accepted : {"study.learning_rates=", "train.learning_rate=1", "oscillator.mu=3"})
    assign(study, accepted);
  EXPECT_NE(study_folder_name(study), folder);
}

TEST(StudyResults, TheVerdictFollowsThePrimaryComparison) {
  EXPECT_EQ(verdict(plan_study(small_study())).english(), "No verdict yet: 0 of 16 runs are done.");
  EXPECT_EQ(
      verdict(constructed(small_study(), pairs_win)).english(),
      "pairs beats gru: mean mse 0.135 against 0.335, and better in 8 of 8 paired seeds (p = 0.007812).");
  const auto words = [](const Study& study, const auto& error_of) {
    return verdict(constructed(study, error_of)).english();
  };
  EXPECT_THAT(words(small_study("higher_is_better = true"), pairs_win), HasSubstr("pairs loses to gru"));
  EXPECT_THAT(words(small_study("seeds = 5"), pairs_win), HasSubstr("too few seeds"));
  EXPECT_THAT(words(small_study(),
                    [](const RunRequest& run) { return (run.seed % 2 == 0) == is_pairs(run) ? 1 : 2; }),
              HasSubstr("No difference is shown"));
  const auto gru_diverges = [](const RunRequest& run) { return is_pairs(run) ? 1 : NAN; };
  EXPECT_THAT(words(small_study(), gru_diverges),
              AllOf(HasSubstr("pairs beats gru"), HasSubstr("undefined (8 diverged)")));
  EXPECT_THAT(all_caveats(constructed(small_study(), gru_diverges)),
              HasSubstr("Runs that diverged: 8, in gru."));
}

TEST(StudyResults, EachConditionIsJudgedByItsOwnMetricAndHolmCoversTheRest) {
  const StudyResults results =
      constructed(small_study("", std::string(kThirdArm) + kTaskAxis + kLengthAxis + R"(
[study.primary]
candidate = "pairs"
baseline = "rnn"
condition = "task=copy, task.length=12")"),
                  pairs_win);
  ASSERT_EQ(results.comparisons.size(), 8);
  const ComparisonResult& primary = results.comparisons.front();
  EXPECT_EQ(primary.name, "pairs vs rnn/task=copy, task.length=12");
  EXPECT_EQ(primary.candidate.metric, "accuracy");
  EXPECT_NEAR(primary.test.difference.mean, 0.2, 1e-12);
  for (const ComparisonResult& comparison : results.comparisons) {
    EXPECT_EQ(comparison.test.wins, 8);
    EXPECT_EQ(comparison.holm_p, (comparison.primary ? 1 : 7) * 2.0 / 256);
  }
  EXPECT_THAT(all_caveats(results), HasSubstr("too small to reject any of its 7 secondary"));
  EXPECT_THAT(all_caveats(constructed(small_study("", kThirdArm), pairs_win)), Not(HasSubstr("too small")));
}

TEST(StudyResults, ChecksHoldAndFailOnMeansAndComparisons) {
  const Study study =
      small_study("", check_on("primary/p") + check_on("gru/loss") + check_on("pairs vs gru/high") +
                          check_on("gru/diverged") + check_on("own/difference", "at_least = 0") + R"(
[[study.comparisons]]
candidate = "pairs"
baseline = "gru"
[[study.comparisons]]
name = "own"
candidate = { arm = "gru", metric = "mse" }
baseline = { arm = "gru", metric = "loss" })");
  std::vector<double> measured;
  std::vector<bool> held;
  for (const CheckResult& result : constructed(study, pairs_win).checks) {
    measured.push_back(result.measured.value());
    held.push_back(result.check.holds(measured.back()));
  }
  EXPECT_THAT(measured,
              ::testing::Pointwise(::testing::DoubleNear(1e-9), {2.0 / 256, 0.67, -0.2, 0.0, -0.335}));
  EXPECT_THAT(held, ElementsAre(true, false, true, true, false));
  for (const CheckResult& result : plan_study(study).checks) EXPECT_FALSE(result.measured);
}

TEST(StudyResults, TuningGoesByValidationAloneAndSaysWhenItEndsAtAnEdge) {
  StudyResults results = plan_study(small_study("learning_rates = [0.1, 0.001, 0.01]"));
  collect_results(results, [](const std::string& name, const auto& request) {
    const double rate = request().tested.real(kLearningRate);
    const auto loss = static_cast<float>(is_pairs(request()) ? 1 / rate : rate);
    // The pairs' lowest loss is from a run that diverged, and the test would choose the other way round.
    return std::make_shared<RunResult>(
        RunResult{name, rate == 0.1, {{"mse", 1 / loss}}, {{0, 9}, {{"loss", {"", {1 / loss, loss}}}}}});
  });
  EXPECT_EQ(results.cells[0].runs[7].learning_rate, 0.01);
  EXPECT_EQ(results.cells[1].runs[7].learning_rate, 0.001);
  EXPECT_THAT(all_caveats(results), HasSubstr("beyond, for gru."));
}

TEST(StudyResults, WhatIsAddedOrChangedAfterwardsIsMarked) {
  const Study first = small_study("", check_on("primary/p") + check_on("gru/mse"));
  StudyResults same = plan_study(first);
  mark_amendments(same, first);
  EXPECT_THAT(same.amendments, IsEmpty());

  StudyResults results =
      constructed(small_study("seeds = 9", kThirdArm + check_on("primary/p", "at_most = 0.5") +
                                               "[study.primary]\ncandidate = \"gru\"\nbaseline = \"pairs\""),
                  pairs_win);
  mark_amendments(results, first);
  EXPECT_THAT(all_caveats(results), AllOf(HasSubstr("Arms added afterwards: rnn."), HasSubstr("from 8 to 9"),
                                          HasSubstr("At first it was: pairs vs gru."),
                                          HasSubstr("Checks changed afterwards: primary/p."),
                                          HasSubstr("Checks removed afterwards: gru/mse.")));
  EXPECT_THAT(verdict(results).english(), HasSubstr("made afterwards"));
  EXPECT_FALSE(results.cells[1].afterwards);
  EXPECT_TRUE(results.cells[2].afterwards);

  StudyResults wider = plan_study(small_study("", "network.width = 5"));
  mark_amendments(wider, small_study());
  EXPECT_THAT(all_caveats(wider), HasSubstr("changed afterwards for: gru."));
}

TEST(StudyPace, GoesByTheCellThenItsArmThenTheWholeStudy) {
  Pace pace(plan_study(small_study("", kLengthAxis)), {10, 40, 20, 80});
  EXPECT_FALSE(pace.seconds_per_run(0));
  pace.record(0, 0.5, 5);
  EXPECT_EQ(pace.seconds_per_run(3), 80);
  pace.record(1, 1, 20);
  EXPECT_EQ(pace.seconds_per_run(2), 20);
  EXPECT_EQ(pace.seconds_per_run(3), 40);
  pace.record(3, 0.25, 25);
  EXPECT_EQ(pace.seconds_per_run(3), 100);
}

TEST(StudyViews, EveryPointLinksToARunAndAnEmptyStudyDrawsToo) {
  const Study study = small_study("learning_rates = [0.01, 0.1]", std::string(kTaskAxis) + kLengthAxis);
  const StudyResults results = constructed(study, pairs_win);
  for (const StudyView& view : study_views()) {
    EXPECT_THAT(view.draw(plan_study(study), {}).panels, Not(IsEmpty())) << view.name;
    EXPECT_EQ(view.draw(results, 3).panels.size(), 1) << view.name;
    for (const Panel& panel : view.draw(results, {}).panels) {
      for (const Series& series : std::get<Plot>(panel.content).series) {
        if (series.colour == kMutedColour) continue;
        EXPECT_THAT(series.links, AllOf(::testing::SizeIs(series.x.size()), Not(IsEmpty()),
                                        Each(::testing::EndsWith(".h5"))))
            << view.name;
      }
    }
  }
  const Series curve = std::get<Plot>(drawn("curves", results).panels[0].content).series[1];
  EXPECT_THAT((std::array{curve.low[1], curve.y[1], curve.high[1]}),
              ::testing::Pointwise(::testing::DoubleNear(1e-6), {0.3, 0.335, 0.37}));
  for (const char* absent : {"sweep", "tuning"})
    EXPECT_THROW(drawn(absent, plan_study(small_study())), InputError);
}

TEST(StudyViews, AHeatMapPutsEachMeanAtItsLevels) {
  const auto error = [](const RunRequest& run) {
    return static_cast<double>(std::get<int64_t>(setting(run.tested, "task.length"))) +
           std::get<double>(setting(run.tested, "oscillator.mu"));
  };
  const Figure figure =
      drawn("sweep", constructed(small_study("", std::string(kLengthAxis) + kFrozenAxis), error));
  ASSERT_EQ(figure.panels.size(), 2);
  const Plot& plot = std::get<Plot>(figure.panels[0].content);
  EXPECT_EQ(plot.x.label.english(), "task.length");
  EXPECT_THAT(plot.heat_map->values, ElementsAre(8.5, 12.5, 10, 14));
}

TEST(StudyExports, KeepANameAsText) {
  const StudyResults results =
      constructed(small_study("seeds = 2", "[[study.arms]]\nname = '=a|b_c, 5% <i> \\x'"), pairs_win);
  EXPECT_THAT(export_results(results, "a.csv"),
              AllOf(::testing::StartsWith("arm,seed,condition,metric,value\n"),
                    HasSubstr("\ngru,0,,mse,0.3\n"), HasSubstr("\n\"'=a|b_c, 5% <i> \\x\",1,,diverged,0\n")));
  EXPECT_THAT(export_results(results, "a.MD"), HasSubstr(R"(| =a\|b\_c, 5% \<i\> \\x |)"));
  EXPECT_THAT(export_results(results, "a.tex"),
              HasSubstr(R"(=a\textbar{}b\_c, 5\% \textless{}i\textgreater{} \textbackslash{}x &)"));
  EXPECT_THAT(export_table(study_tables()[1].make(results), "a.csv"), HasSubstr("pairs,gru,mse,-0.2,"));
  EXPECT_THROW(export_results(results, "a.pdf"), InputError);
}

}  // namespace
}  // namespace reclab::testing
