#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <QAction>
#include <QPushButton>
#include <csignal>

#include "app/window/recovery.h"
#include "core/files/claim.h"
#include "core/store/run_file.h"
#include "core/store/study_folder.h"
#include "core/store/study_runner.h"
#include "tests/app/window_fixture.h"
#include "tests/support/preset_runs.h"

namespace reclab::testing {
namespace {

using ::testing::HasSubstr;

TEST_F(Window, OffersBackARunWhoseWriterDied) {
  const reclab::Run cut_short = preset_run("oscillator/adding");
  const auto file = fresh_run_path(cut_short);
  save_run(cut_short, file, Overwrite::Refuse);
  const auto lock = run_folder() / ("." + file.filename().string() + kClaimEnding);
  const int alive = creat(lock.c_str(), 0600);
  flock(alive, LOCK_EX);
  EXPECT_THAT(abandoned_in(run_folder()), ::testing::IsEmpty());
  close(alive);
  offer_interrupted_runs(*window);
  await("the offer", [&] { return window->findChild<QMessageBox*>("recovery") != nullptr; });
  EXPECT_THAT(find<QMessageBox>()->text().toStdString(), HasSubstr(file.filename().string()));
  find<QMessageBox>()->button(QMessageBox::Open)->click();
  await("the run", [&] { return run().id == cut_short.id; });
  EXPECT_THAT(abandoned_in(run_folder()), ::testing::IsEmpty());
}

TEST_F(Window, KeepsTheOldFileAndTheRunOnAFullDisk) {
  window->add_run(preset_run("oscillator/adding"), {});
  press("step");
  await("the first save", [&] { return !window->document().file().empty(); });
  const auto file = window->document().file();
  rlimit room{};
  getrlimit(RLIMIT_FSIZE, &room);
  const rlimit full{1000, room.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  press("step");
  press("stop");
  const std::string message = dismiss_message();
  setrlimit(RLIMIT_FSIZE, &room);
  EXPECT_THAT(message, HasSubstr("Cannot write"));
  EXPECT_EQ(load_run(file).latest->step, 1);
  ASSERT_TRUE(window->close());
  EXPECT_EQ(load_run(file).latest->step, 2);
}

TEST_F(Window, ReadsAPathInSomebodyElsesRunOnlyWhenAllowed) {
  reclab::Run theirs = preset_run("photonic/quickstart");
  theirs.experiment.settings.set(kDataPath, (folder / "elsewhere").string());
  save_run(theirs, folder / "theirs.h5", Overwrite::Refuse);
  window->open(folder / "theirs.h5");
  await("the refusal", [&] { return !window->document().data_problem().empty(); });
  EXPECT_THAT(window->document().data_problem().english(), HasSubstr("without your say"));
  ASSERT_TRUE(find<QPushButton>("allow")->isVisible());
  click("allow");
  await("the attempt to read", [&] { return find<QLabel>("notice")->text().startsWith(u"Cannot read"); });
  EXPECT_FALSE(find<QPushButton>("allow")->isVisible());
}

TEST_F(Window, FollowsAStudyThatAnotherProcessFills) {
  const Study study =
      load_study("oscillator/adding", {"task.length=4", "network.width=4", "train.steps=1", "study.seeds=2"});
  StudyRunner elsewhere(study, folder / "study", 1, Device::Cpu, [](const StudyProgress&) {});
  window->add_study(elsewhere.prepare());
  EXPECT_EQ(window->study()->results().runs_done, 0);
  elsewhere.start();
  await("every run", [&] { return window->study()->results().complete(); });
  EXPECT_FALSE(window->study()->running());
}

}  // namespace
}  // namespace reclab::testing
