#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

#include "app/window/study_document.h"
#include "core/photonic/parameters.h"
#include "core/store/study_folder.h"
#include "tests/app/window_fixture.h"
#include "tests/support/machines.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr const char* kTinyStudy = R"(
preset = "oscillator/adding"
title = "Tiny <b>study</b>"
question = "Does damping help?"
task.length = 10
train.steps = 20

[study]
seeds = 2
metric = "mse"

[[study.arms]]
name = "damped"

[[study.arms]]
name = "free"
oscillator.mu = 0.0
)";

class StudyWindow : public Window {
 protected:
  [[nodiscard]] const StudyResults& results() const { return window->study()->results(); }
  std::string words_of(const char* label) { return find<QLabel>(label)->text().toStdString(); }

  void open_study_file(const std::string& toml) {
    const StudyDocument* before = window->study();
    put_file(folder / "tiny.toml", toml);
    choose_file("open", folder / "tiny.toml");
    await("the study", [&] { return window->study() != before; });
  }

  void run_to_the_end() {
    press("run");
    await("the end", [&] { return !window->study()->running(); });
    ASSERT_TRUE(results().complete());
  }

  /// The entry of the library that begins with `words`, under `heading`.
  QString entry(const QString& heading, const QString& words) {
    const QTreeWidgetItem* parent = find<QTreeWidget>("library")->findItems(heading, Qt::MatchExactly).at(0);
    for (int i = 0; i < parent->childCount(); ++i) {
      if (parent->child(i)->text(0).startsWith(words)) return parent->child(i)->text(0);
    }
    return {};
  }

  /// Sweeps the pointer over a figure, and clicks where it first turns into a hand.
  static void click_a_link(FigureView* view) {
    for (int x = 0; x < view->width(); x += 4) {
      for (int y = 0; y < view->height(); y += 4) {
        QMouseEvent move(QEvent::MouseMove, QPoint(x, y), QPoint(x, y), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(view, &move);
        if (view->cursor().shape() == Qt::PointingHandCursor)
          return QTest::mouseClick(view, Qt::LeftButton, {}, {x, y});
      }
    }
    throw std::runtime_error("the figure has no link");
  }
};

TEST_F(StudyWindow, ShowsThePlanOfEveryPresetOnASmallScreenAndWritesNothing) {
  ASSERT_FALSE(study_presets().empty());
  for (const Study& preset : study_presets()) {
    pick(QString::fromStdString(preset.base.title));
    await("the preset",
          [&] { return window->study() != nullptr && results().study.base.name == preset.base.name; });
    await("its arms", [&] {
      return find<QTableView>("study.table.arms")->model()->rowCount() == std::ssize(results().cells);
    });
    EXPECT_THAT(words_of("study.plan"), HasSubstr(preset.arms.back().name));
    EXPECT_THAT(words_of("study.verdict"), StartsWith("No verdict yet"));
    EXPECT_LE(window->minimumSizeHint().width(), 1366);
    EXPECT_LE(window->minimumSizeHint().height(), 700);
  }
  EXPECT_FALSE(std::filesystem::exists(studies_folder()));
}

TEST_F(StudyWindow, GoesFromAFileToAVerdictARunAndExportedTables) {
  open_study_file(kTinyStudy);
  EXPECT_EQ(find<QLabel>("study.title")->textFormat(), Qt::PlainText);
  EXPECT_FALSE(find<QAction>("save")->isEnabled());
  run_to_the_end();
  EXPECT_THAT(words_of("study.verdict"), HasSubstr("too few seeds to decide between damped and free"));
  EXPECT_THAT(words_of("study.caveats"), HasSubstr("not tuned"));

  auto* differences = find<FigureView>("study.view.differences");
  await("the last figure", [&] { return differences->figure().provenance.english().ends_with("2 seeds"); });
  const std::vector<Trial> first_arm = results().cells.front().runs;
  click_a_link(differences);
  await("a run", [&] { return window->study() == nullptr; });
  const Trial& trial = first_arm.at(run().seed);
  EXPECT_EQ(run().evaluation->metrics, trial.result->metrics);
  EXPECT_EQ(words_of("origin"), "This run is damped, seed " + std::to_string(trial.seed));
  QTest::mouseClick(find<QPushButton>("back"), Qt::LeftButton);
  ASSERT_NE(window->study(), nullptr);

  auto* arms = find<QTableView>("study.table.arms");
  await("the table", [&] { return arms->model()->rowCount() == 2; });
  arms->setCurrentIndex(arms->model()->index(1, 0));
  QTest::keyClick(arms, Qt::Key_Return);
  auto* seeds = find<QTabWidget>("study.tables")->findChild<QMenu*>();
  ASSERT_NE(seeds, nullptr);
  QTest::mouseClick(seeds, Qt::LeftButton, {}, seeds->actionGeometry(seeds->actions().at(1)).center());
  await("another run", [&] { return window->study() == nullptr; });
  EXPECT_EQ(words_of("origin"), "This run is free, seed 1");
  EXPECT_EQ(find<QTreeWidget>("library")->findItems("Open runs", Qt::MatchExactly).at(0)->childCount(), 2);
  QTest::mouseClick(find<QPushButton>("back"), Qt::LeftButton);

  for (const auto& [command, name, words] :
       {std::tuple{"study.export", "all.csv", "arm,seed,condition,metric,value"},
        {"study.export", "all.json", "candidate_values"},
        {"study.export.arms", "arms.md", "| damped"},
        {"study.export.comparisons", "comparisons.tex", "\\begin{tabular}"}}) {
    const std::filesystem::path path = folder / name;
    choose_file(command, path);
    await(name, [&] { return std::filesystem::exists(path); });
    EXPECT_THAT(contents_of(path), HasSubstr(words));
  }
  export_view("study.export.curves", folder / "curves.svg");
  EXPECT_THAT(contents_of(folder / "curves.svg"), HasSubstr("validation loss"));
  find<QAction>("study.export.sweep")->trigger();
  EXPECT_NE(preview(), "");
}

TEST_F(StudyWindow, MarksWhatAFileAddsToResultsEvenBeforeItRuns) {
  open_study_file(kTinyStudy);
  run_to_the_end();
  open_study_file(kTinyStudy + std::string("[study.primary]\ncandidate = 'free'\nbaseline = 'damped'\n"));
  EXPECT_TRUE(results().complete());
  EXPECT_THAT(words_of("study.verdict"), HasSubstr("afterwards"));
  open_study_file(kTinyStudy);
  EXPECT_THAT(words_of("study.verdict"), Not(HasSubstr("afterwards")));
}

TEST_F(StudyWindow, ComparesInOneClickRunsOnBehindARunAndResumesAfterClosing) {
  window->add_run(small_run({"train.steps=200"}), {});
  set("photonic.alpha", "0.5");
  press("compare");
  await("the study", [&] { return window->study() != nullptr; });
  const StudyDocument& study = *window->study();
  EXPECT_TRUE(study.running());
  EXPECT_EQ(results().study.base.settings.real(photonic::kAlpha), 0.5);
  const std::filesystem::path kept = results().folder;

  pick(entry("Open runs", "Quick start\nUntrained"));
  ASSERT_EQ(window->study(), nullptr);
  await("a result", [&] { return study.results().runs_done > 0; });
  ASSERT_TRUE(window->close());
  window.reset();
  const int done = open_study(kept).runs_done;
  ASSERT_GT(done, 0);

  open_window();
  await("the saved study", [&] { return !entry("Saved studies", "photonic-quickstart").isEmpty(); });
  pick(entry("Saved studies", "photonic-quickstart"));
  await("the study again", [&] { return window->study() != nullptr; });
  EXPECT_EQ(results().runs_done, done);
  press("run");
  await("more results", [&] { return results().runs_done > done; });
  press("stop");
  await("rest", [&] { return !window->study()->running(); });
  EXPECT_THAT(words_of("progress"), StartsWith("Stopped"));
}

TEST_F(StudyWindow, SaysWhyAStudyCannotRun) {
  pick_preset("Clean MNIST");
  press("compare");
  EXPECT_THAT(dismiss_message(), HasSubstr("MNIST"));
  EXPECT_TRUE(find<QAction>("run")->isEnabled());
  find<QAction>("close")->trigger();
  EXPECT_EQ(window->study(), nullptr);

  put_file(folder / "bad.toml", kTinyStudy + std::string("oscillator.muu = 1\n"));
  choose_file("open", folder / "bad.toml");
  EXPECT_THAT(dismiss_message(), HasSubstr("oscillator.muu"));
}

}  // namespace
}  // namespace reclab
