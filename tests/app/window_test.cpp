#include <QAbstractButton>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>

#include "core/photonic/parameters.h"
#include "core/store/run_file.h"
#include "tests/app/window_fixture.h"
#include "tests/support/machines.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

TEST_F(Window, OpensOnATrainedMachineGoingRoundAndFitsASmallScreen) {
  EXPECT_EQ(run().status, Status::Finished);
  await("the frames move", [&] { return find<QSlider>("scrubber.slider")->value() > 2; });
  await("an answer", [&] { return title_of("detectors") == "Reads 3: right"; });
  EXPECT_THAT(find<QLabel>("provenance")->text().toStdString(),
              HasSubstr("drawn digits, validation sample 0"));
  EXPECT_LE(window->minimumSizeHint().width(), 1366);
  EXPECT_LE(window->minimumSizeHint().height(), 700);

  auto* tabs = find<QTabWidget>("results");
  for (int tab = 0; tab < tabs->count(); ++tab) {
    tabs->setCurrentIndex(tab);
    for (const FigureView* view : window->findChildren<FigureView*>()) {
      if (view->isVisible())
        await(qPrintable(view->objectName()), [&] { return !view->figure().panels.empty(); });
    }
  }
}

TEST_F(Window, TheExampleRunIsWhatItsWeightsStillGive) {
  const Settings settings = run().current_settings();
  const auto model = window->document().system().make_model(settings, run().seed, Device::Cpu);
  const Evaluation now = model->evaluate(run().latest->weights, settings, [](double) { return true; });
  EXPECT_NEAR(now.metrics.at("cross_entropy"), run().evaluation->metrics.at("cross_entropy"), 1e-4);
  Experiment preset = presets().front();
  for (const char* smaller : {"store.frames=0", "store.checkpoints=0"}) preset.settings.assign(smaller);
  EXPECT_EQ(to_toml(run().experiment), to_toml(preset));
}

TEST_F(Window, ScrubsPicksASampleAndReadsADrawnDigit) {
  scrub_to(12);
  await("frame 12", [&] { return title_of("field") == "Amplitude of S₁₂"; });
  QTest::keyClick(find<QSpinBox>("sample"), Qt::Key_Up);
  await("the next sample", [&] { return title_of("detectors") == "Reads 1: right"; });

  auto* pad = find<QWidget>("sketch");
  const auto at = [&](double x, double y) {
    return QPoint(qRound(x * pad->width()), qRound(y * pad->height()));
  };
  QTest::mousePress(pad, Qt::LeftButton, {}, at(0.25, 0.2));
  QTest::mouseMove(pad, at(0.75, 0.2));
  QTest::mouseMove(pad, at(0.45, 0.85));
  QTest::mouseRelease(pad, Qt::LeftButton, {}, at(0.45, 0.85));
  await("the seven", [&] { return title_of("detectors") == "Reads 7"; });
  EXPECT_THAT(find<QLabel>("provenance")->text().toStdString(), HasSubstr("your drawing"));
}

TEST_F(Window, AClickInTheGalleryOrOnAConfusionCellOpensThoseDigits) {
  find<QAbstractButton>("gallery")->click();
  auto* gallery = find<FigureView>("view.gallery");
  await("the gallery", [&] { return gallery->figure().panels.size() == 15; });
  const QStringList converging =
      QString::fromStdString(std::get<Plot>(gallery->figure().panels[11].content).series.at(0).links.at(0))
          .split(',');
  QTest::mouseClick(gallery, Qt::LeftButton, {}, {20, gallery->height() * 7 / 10});
  EXPECT_FALSE(gallery->isVisible());
  find<QAbstractButton>("sample.next")->click();
  EXPECT_EQ(find<QSpinBox>("sample")->value(), converging.at(1).toInt());

  auto* confusion = find<FigureView>("view.confusion");
  find<QTabWidget>("results")->setCurrentWidget(confusion->parentWidget());
  await("the confusion", [&] { return !confusion->figure().panels.empty(); });
  const std::string sevens = std::get<Plot>(confusion->figure().panels[0].content).heat_map->links.at(77);
  Q_EMIT confusion->link_activated(QString::fromStdString(sevens));
  await("a seven", [&] { return title_of("filmstrip").ends_with("(label: 7)"); });
}

TEST_F(Window, GoesFromAPresetToAnExportedFigure) {
  pick_preset("Quick start");
  set("train.steps", "150");
  set("evaluation.recurrences", "1,2,4");
  press("step");
  await("one step", [&] { return activity() == Activity::Paused; });
  EXPECT_EQ(run().latest->step, 1);
  EXPECT_FALSE(find<QLineEdit>("photonic.channels")->isEnabled());
  set("photonic.recurrences", "2");
  await("live validation", [&] { return title_of("accuracy") == "Accuracy (validation)"; });
  press("run");
  await("the end", [&] { return run().status == Status::Finished; });
  EXPECT_EQ(run().journal, std::vector<Edit>({{1, &photonic::kRecurrences, 2}}));
  EXPECT_EQ(std::ranges::max(std::span(run().history.curves.at("recurrences").values).subspan(1)), 2);
  EXPECT_GT(run().evaluation->metrics.at("accuracy"), 0.8);
  await("the test result", [&] { return title_of("accuracy") == "Accuracy (test)"; });

  // On the frozen machine an edit is only tried out.
  set("photonic.alpha", "3");
  await("the trial", [&] { return title_of("accuracy") == "Accuracy (validation)"; });
  EXPECT_EQ(run().journal.size(), 1);

  const std::vector<float> weights = run().latest->weights;
  choose_file("save", folder / "my run");
  await("the saved file", [&] { return window->document().file() == folder / "my run.h5"; });
  find<QAction>("close")->trigger();
  EXPECT_FALSE(run().latest->weights == weights);
  choose_file("open", folder / "my run.h5");
  await("the run again", [&] { return run().latest->weights == weights; });
  EXPECT_EQ(window->document().settings().real(photonic::kAlpha), 1);

  scrub_to(4);
  for (const char* name : {"field.pdf", "field.svg", "field.png", "field.csv"}) {
    export_view("export.field", folder / name);
  }
  EXPECT_THAT(contents_of(folder / "field.pdf"), ::testing::StartsWith("%PDF"));
  EXPECT_THAT(contents_of(folder / "field.svg"), HasSubstr("Amplitude of S₄"));
  EXPECT_THAT(contents_of(folder / "field.csv"), HasSubstr("step 150"));
  EXPECT_GT(QImage((folder / "field.png").c_str()).width(), 1000);
}

TEST_F(Window, ClosingInMidTrainingKeepsARunThatResumesToTheSameBits) {
  const reclab::Run start = small_run({"train.steps=4000", "train.epochs=9"});
  window->add_run(start, {});
  press("run");
  await("some steps", [&] { return run().latest->step > 0; });
  ASSERT_TRUE(window->close());
  const reclab::Run kept = load_run(files_in(run_folder(), {}).at(0));
  EXPECT_EQ(kept.status, Status::Unfinished);
  EXPECT_GT(kept.latest->step, 0);
  EXPECT_TRUE(trained(kept).latest->weights == trained(start).latest->weights);
}

TEST_F(Window, PausesStopsAndGoesOnWithoutTouchingTheFileThatItOpened) {
  save_run(small_run({"train.steps=1e6", "train.epochs=1000"}), folder / "theirs.h5", Overwrite::Refuse);
  const std::string theirs = contents_of(folder / "theirs.h5");
  choose_file("open", folder / "theirs.h5");
  await("their run", [&] { return !run().evaluation; });
  press("run");
  await("training", [&] { return activity() == Activity::Training; });
  press("pause");
  await("a pause", [&] { return activity() == Activity::Paused; });
  press("stop");
  await("an evaluation", [&] { return run().evaluation && activity() == Activity::Idle; });
  const int64_t stopped_at = run().latest->step;
  set("photonic.noise", "0.01");
  press("run");
  await("more steps", [&] { return run().latest->step > stopped_at; });
  EXPECT_EQ(run().journal, std::vector<Edit>({{stopped_at, &photonic::kNoise, 0.01}}));
  ASSERT_TRUE(window->close());
  EXPECT_TRUE(contents_of(folder / "theirs.h5") == theirs);
  EXPECT_EQ(load_run(window->document().file()).parent, load_run(folder / "theirs.h5").id);
}

TEST_F(Window, KeepsTheFileThatTheUserChoseUpToDateUntilAnotherRunTakesIt) {
  const auto step_to = [&](int64_t step) {
    press("step");
    await("the step", [&] { return run().latest->step == step && activity() == Activity::Paused; });
  };
  window->add_run(small_run(), {});
  const std::string first = run().id;
  step_to(1);
  choose_file("save", folder / "mine.h5");
  await("the file", [&] { return window->document().file() == folder / "mine.h5"; });
  press("run");
  await("the finished run in the file",
        [&] { return load_run(folder / "mine.h5").status == Status::Finished; });

  window->add_run(small_run(), {});
  step_to(1);
  std::filesystem::remove(folder / "mine.h5");
  choose_file("save", folder / "mine.h5");
  await("the file again", [&] { return window->document().file() == folder / "mine.h5"; });
  ASSERT_TRUE(window->close());
  EXPECT_NE(load_run(folder / "mine.h5").id, first);
  const auto holds_first = [&](const auto& entry) {
    const reclab::Run kept = load_run(entry.path());
    return kept.id == first && kept.status == Status::Finished;
  };
  EXPECT_EQ(std::ranges::count_if(std::filesystem::directory_iterator(run_folder()), holds_first), 1);
}

TEST_F(Window, SaysWhenDataIsMissingAndShowsNoOtherInItsPlace) {
  pick_preset("Clean MNIST");
  await("the notice", [&] { return find<QAbstractButton>("download")->isVisible(); });
  EXPECT_THAT(find<QLabel>("notice")->text().toStdString(), HasSubstr("MNIST"));
  await("empty views", [&] { return title_of("field").empty() && title_of("accuracy").empty(); });
  press("run");
  EXPECT_THAT(dismiss_message(), HasSubstr("MNIST"));
  EXPECT_TRUE(find<QLineEdit>("photonic.channels")->isEnabled());

  put_file(folder / "notes.h5", "not a run");
  choose_file("open", folder / "notes.h5");
  EXPECT_THAT(dismiss_message(), HasSubstr("notes.h5"));
}

TEST_F(Window, ANoticeOfMissingDataGoesWithTheTrialThatCausedIt) {
  window->add_run(small_run({"train.steps=1e6", "train.epochs=1000"}), {});
  press("step");
  await("a pause", [&] { return activity() == Activity::Paused; });
  press("stop");
  await("an evaluation", [&] { return run().evaluation && activity() == Activity::Idle; });
  QTest::keyClick(find<QWidget>("data.source"), Qt::Key_Down);
  await("the notice", [&] { return find<QAbstractButton>("download")->isVisible(); });
  press("run");
  await("training", [&] { return run().latest->step > 1; });
  EXPECT_FALSE(find<QAbstractButton>("download")->isVisible());
}

TEST_F(Window, SaysWhenARunDivergesAndLetsTheUserGoOn) {
  window->add_run(
      small_run({"photonic.response=linear", "train.learning_rate=100", "photonic.vary_recurrences=false"}),
      {});
  press("run");
  await("divergence", [&] { return run().status == Status::Diverged; });
  EXPECT_TRUE(find<QLabel>("notice")->isVisible());
  EXPECT_THAT(find<QLabel>("notice")->text().toStdString(), HasSubstr("diverged"));
  set("train.learning_rate", "0.001");
  press("run");
  await("the end", [&] { return run().status == Status::Finished; });
}

}  // namespace
}  // namespace reclab
