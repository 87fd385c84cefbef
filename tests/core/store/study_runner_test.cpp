#include "core/store/study_runner.h"

#include <gmock/gmock.h>

#include <future>
#include <semaphore>
#include <utility>

#include "core/store/run_file.h"
#include "core/store/study_folder.h"
#include "core/training/parameters.h"
#include "core/training/training.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/studies.h"

namespace reclab::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

StudyResults run_study(const Study& study, const fs::path& folder, int jobs = 2) {
  std::promise<StudyProgress> last;
  StudyRunner runner(study, folder, jobs, Device::Cpu, [&](const StudyProgress& progress) {
    if (progress.activity == StudyActivity::Idle) last.set_value(progress);
  });
  runner.start();
  const StudyProgress progress = last.get_future().get();
  if (progress.failure) std::rethrow_exception(progress.failure);
  return *progress.results;
}

std::vector<double> errors_of(const StudyResults& results) {
  std::vector<double> errors;
  for (const Cell& cell : results.cells) {
    for (const Score& score : cell.scores("mse")) errors.push_back(score.value);
  }
  return errors;
}

/// Each run has a random id, so a run that was made again is another file.
std::map<fs::path, std::string> files_in(const fs::path& folder) {
  std::map<fs::path, std::string> files;
  for (const auto& entry : fs::directory_iterator(folder / "runs")) files[entry.path()] = contents_of(entry);
  return files;
}

Run trained_alone(const RunRequest& request, int64_t steps) {
  const System& system = find_system(request.experiment.system);
  Run run = new_run(system, request.experiment, request.seed);
  Training training(system, run, Device::Cpu);
  while (run.latest->step < steps) training.step();
  if (training.complete()) training.evaluate([](double) { return true; });
  return run;
}

class StudyFolder : public ::testing::Test {
 protected:
  ScratchFolder scratch;
  fs::path folder = scratch / "study";
};

TEST_F(StudyFolder, CountsARunWhoseSolvesFailAsDiverged) {
  const Study study = parse_study(R"(system = "stieltjes"
network.width = 4
train = { steps = 3, batch = 8 }
[study]
metric = "accuracy"
seeds = 2
arms = [{ name = "sound" }, { name = "hasty", stieltjes = { rescue = false, iterations = 1 } }]
)",
                                  "failing.toml");
  const StudyResults results = run_study(study, folder);
  EXPECT_EQ(results.cells[0].diverged("accuracy"), 0);
  EXPECT_EQ(results.cells[1].diverged("accuracy"), 2);
}

TEST_F(StudyFolder, GivesWhatSingleRunsGiveWithAnyNumberOfJobs) {
  const Study study = small_study("seeds = 3\nlearning_rates = [0.001, 0.03]");
  const StudyResults results = run_study(study, folder, 1);
  EXPECT_EQ(results.runs_done, 10);
  EXPECT_EQ(errors_of(run_study(study, scratch / "parallel", 5)), errors_of(results));
  EXPECT_EQ(errors_of(open_study(folder)), errors_of(results));
  const Cell& gru = results.cells[1];
  const auto alone = trained_alone(request_for(results, gru, gru.runs[2]), 12);
  EXPECT_EQ(alone.evaluation->metrics.at("mse"), errors_of(results).back());
  EXPECT_EQ(load_run(gru.runs[2].result->file).latest->weights, alone.latest->weights);
}

TEST_F(StudyFolder, ReusesWhatIsDoneAndMarksWhatIsAdded) {
  run_study(small_study("seeds = 2"), folder);
  const auto before = files_in(folder);
  Study moved = small_study("seeds = 2");
  assign(moved, "data.path=/elsewhere");
  EXPECT_THAT(run_study(moved, folder).amendments, IsEmpty());
  EXPECT_EQ(files_in(folder), before);

  run_study(small_study("seeds = 3", kThirdArm), folder);
  const auto after = files_in(folder);
  EXPECT_EQ(after.size(), 9);
  EXPECT_TRUE(std::ranges::includes(after, before));
  const StudyResults opened = open_study(folder);
  EXPECT_EQ(opened.amendments.size(), 2);
  EXPECT_TRUE(opened.cells[2].afterwards);
}

TEST_F(StudyFolder, RedoesAndReportsAFileThatIsDamagedOrFromOtherSettings) {
  const Study study = small_study("seeds = 3");
  const StudyResults first = run_study(study, folder);
  const auto file = [&](int arm, int seed) { return first.cells[arm].runs[seed].result->file; };
  fs::resize_file(file(0, 0), 2000);
  put_file(file(0, 1), contents_of(file(1, 1)));
  put_file(file(1, 0), contents_of(file(1, 1)));
  auto edited = load_run(file(0, 2));
  edited.journal.push_back({3, &kLearningRate, 0.5});
  save_run(edited, file(0, 2), Overwrite::Allow);
  EXPECT_EQ(open_study(folder).runs_done, 2);

  const StudyResults again = run_study(study, folder);
  EXPECT_EQ(errors_of(again), errors_of(first));
  ASSERT_EQ(again.damage.size(), 4);
  EXPECT_THAT(again.damage[1].english(), HasSubstr("other settings"));
  EXPECT_EQ(files_in(folder).size(), 6 + 4);
  EXPECT_THAT(open_study(folder).damage, IsEmpty());
}

TEST_F(StudyFolder, GoesOnWithARunThatWasStoppedHalfWay) {
  const Study study = small_study("seeds = 1");
  const StudyResults first = run_study(study, folder);
  const Trial& trial = first.cells[0].runs[0];
  const auto half = trained_alone(request_for(first, first.cells[0], trial), 5);
  save_run(half, trial.result->file, Overwrite::Allow);
  EXPECT_FALSE(open_study(folder).complete());
  EXPECT_EQ(errors_of(run_study(study, folder)), errors_of(first));
  EXPECT_EQ(load_run(trial.result->file).id, half.id);
}

TEST_F(StudyFolder, StopsAndStartsAgain) {
  const Study study = small_study("seeds = 2");
  std::binary_semaphore rested(0);
  StudyProgress last;
  std::binary_semaphore asked(0);
  bool held = true;
  StudyRunner runner(study, folder, 2, Device::Cpu, [&](const StudyProgress& progress) {
    if (std::exchange(held, false)) asked.acquire();
    last = progress;
    if (progress.activity == StudyActivity::Idle) rested.release();
  });
  for (const bool complete : {false, true}) {
    runner.start();
    if (!complete) {
      runner.stop();
      asked.release();
    }
    rested.acquire();
    EXPECT_FALSE(last.failure);
    EXPECT_EQ(last.results->complete(), complete);
  }
  EXPECT_EQ(errors_of(*last.results), errors_of(run_study(study, scratch / "unbroken")));
}

TEST_F(StudyFolder, TestsOneTrainingAtEachEvaluationOnlyLevel) {
  const StudyResults results =
      run_study(small_study("seeds = 2\nlearning_rates = [0.01]", kFrozenAxis), folder);
  const auto low = load_run(results.cell(0, 0).runs[1].result->file);
  const auto high = load_run(results.cell(0, 1).runs[1].result->file);
  EXPECT_EQ(low.parent, high.parent);
  EXPECT_EQ(low.latest->weights, high.latest->weights);
  EXPECT_NE(low.evaluation->metrics.at("mse"), high.evaluation->metrics.at("mse"));
  const auto before = files_in(folder);
  EXPECT_EQ(before.size(), 2 + 4 + 8);
  run_study(results.study, folder);
  EXPECT_EQ(files_in(folder), before);
}

TEST_F(StudyFolder, KeepsRunsThatDiverge) {
  const Study study = small_study("seeds = 2", R"([[study.arms]]
name = "euler"
oscillator = { integrator = "euler", step = 2, mu = 10 }
task.length = 60)");
  run_study(study, folder);
  const StudyResults results = open_study(folder);
  EXPECT_TRUE(results.complete());
  EXPECT_EQ(results.cells[2].diverged("mse"), 2);
  EXPECT_EQ(results.comparisons[1].test.wins, 2);
}

TEST_F(StudyFolder, RefusesBeforeItWritesAnything) {
  EXPECT_THAT(refusal_of([&] { run_study(small_study("", check_on("gru/mes")), folder); }),
              HasSubstr("do not measure \"mes\". Did you mean \"mse\"?"));
  EXPECT_FALSE(fs::exists(folder));
  put_file(folder / "thesis.tex", "mine");
  EXPECT_THAT(refusal_of([&] { run_study(small_study(), folder); }), HasSubstr("other files"));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
  EXPECT_THAT(refusal_of([&] { run_study(small_study(), folder / "thesis.tex"); }),
              HasSubstr("Not a directory"));
  const StudyLock other(scratch / "busy");
  EXPECT_THAT(refusal_of([&] { run_study(small_study(), scratch / "busy"); }), HasSubstr("already running"));
}

TEST_F(StudyFolder, RunsAPhotonicLadderAndComparesTwoMetricsOfOneArm) {
  const StudyResults results = run_study(parse_study(R"(preset = "photonic/quickstart"
photonic = { channels = 1, reaches = [4], recurrences = 2 }
evaluation.recurrences = [1, 2]
store.frames = 0
train.steps = 5
[study]
seeds = 1
metric = "accuracy"
arms = [{ name = "machine" }]
axes = [{ key = "corruption.severity", values = [0, 0.5], evaluation_only = true }]
[study.primary]
condition = "corruption.severity=0.5"
candidate = { arm = "machine", metric = "accuracy_by_recurrence.2" }
baseline = { arm = "machine", metric = "accuracy_by_recurrence.1" })",
                                                     "ladder"),
                                         folder);
  const Metrics metrics = load_run(results.cells[1].runs[0].result->file).evaluation->metrics;
  EXPECT_EQ(results.comparisons[0].test.difference.mean,
            metrics.at("accuracy_by_recurrence.2") - metrics.at("accuracy_by_recurrence.1"));
  EXPECT_EQ(files_in(folder).size(), 2);
  EXPECT_THAT(refusal_of([&] { run_study(small_study(), folder); }), HasSubstr("another system"));
}

}  // namespace
}  // namespace reclab::testing
