#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QMenuBar>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>

#include "app/figures/sheet_file.h"
#include "app/window/preferences.h"
#include "core/photonic/parameters.h"
#include "core/store/run_file.h"
#include "tests/app/window_fixture.h"
#include "tests/support/machines.h"
#include "widgets/figure_export.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

class Instrument : public Window {
 protected:
  void command(const char* name) { find<QAction>(name)->trigger(); }
  [[nodiscard]] double alpha() const { return window->document().settings().real(photonic::kAlpha); }

  void finish() {
    await("the test", [&] { return run().status == Status::Finished && activity() == Activity::Idle; });
  }

  /// With one edit at step 2, and another wherever training happens to be.
  reclab::Run steer_a_run() {
    window->add_run(small_run({"train.steps=1200", "train.epochs=9", "train.batch=8"}), {});
    press("step");
    press("step");
    await("two steps", [&] { return run().latest->step == 2; });
    set("photonic.alpha", "2");
    press("run");
    await("more steps", [&] { return run().latest->step > 2; });
    set("photonic.alpha", "1.5");
    finish();
    return run();
  }

  void rewind_to(int place) {
    auto* slider = find<QSlider>("training.slider");
    QTest::keyClick(slider, Qt::Key_Home);
    for (int i = 0; i < place; ++i) command("later");
  }

  const Plot& plot_of(const char* view, int panel) {
    const auto* shown = find<FigureView>(view);
    await(view, [&] { return std::ssize(shown->figure().panels) > panel; });
    return std::get<Plot>(shown->figure().panels[panel].content);
  }

  void open_tab_of(const char* view) {
    find<QTabWidget>("results")->setCurrentWidget(find<FigureView>(view)->parentWidget());
  }
};

TEST_F(Instrument, ARunEditedLiveReplaysToTheSameBits) {
  const reclab::Run steered = steer_a_run();
  ASSERT_GE(steered.journal.size(), 1);
  open_tab_of("view.loss");
  await("the marks", [&] { return plot_of("view.loss", 0).markers.size() == steered.journal.size(); });
  choose_file("save", folder / "steered.h5");
  await("the file", [&] { return window->document().file() == folder / "steered.h5"; });
  reclab::Run stored = load_run(folder / "steered.h5");
  const auto again = [&] {
    return replay(photonic::system(), stored, Device::Cpu, [](double) { return true; });
  };
  EXPECT_TRUE(again().identical());
  stored.journal.erase(stored.journal.begin());
  EXPECT_EQ(again().first_different_step, 2);
}

TEST_F(Instrument, AForkIsItsParentUnlessItIsChanged) {
  const reclab::Run parent = steer_a_run();
  rewind_to(0);
  await("the untrained machine", [&] {
    return find<QLabel>("provenance")->text().endsWith(u"step 0") ||
           find<QLabel>("provenance")->toolTip().contains(u"step 0");
  });
  EXPECT_EQ(alpha(), 1);
  press("fork");
  ASSERT_EQ(run().parent, parent.id);
  finish();
  EXPECT_TRUE(run().latest->weights == parent.latest->weights);
  EXPECT_EQ(run().evaluation->metrics.at("accuracy"), parent.evaluation->metrics.at("accuracy"));

  rewind_to(2);
  set("photonic.alpha", "4");
  command("later");
  const int64_t step = window->document().scene().run->latest->step;

  command("fork_afresh");
  finish();
  const reclab::Run changed = run();
  const auto& losses = changed.history.curves.at("loss").values;
  EXPECT_EQ(std::ranges::mismatch(losses, parent.history.curves.at("loss").values).in1 - losses.begin(),
            step);
  EXPECT_EQ(alpha(), 4);

  command("compare_open");
  const QAbstractItemModel* differences = find<QTableView>("compare.differences")->model();
  EXPECT_EQ(
      differences->match(differences->index(0, 0), Qt::DisplayRole, "photonic.alpha", 1, Qt::MatchContains)
          .size(),
      1);
  EXPECT_GE(plot_of("compare.overlay", 0).series.size(), 3);
  const auto* frames = find<FigureView>("compare.frames");
  await("the frames", [&] { return !frames->figure().panels.empty(); });
  const Figure before = frames->figure();
  QTest::keyClick(find<QSlider>("compare.scrubber.slider"), Qt::Key_End);
  await("other frames", [&] { return frames->figure() != before; });
}

TEST_F(Instrument, EditsAreUndoneAndRedone) {
  window->add_run(small_run(), {});
  set("photonic.alpha", "2");
  set("photonic.channels", "3");
  command("undo");
  EXPECT_EQ(find<QLineEdit>("photonic.channels")->text(), u"2");
  EXPECT_EQ(alpha(), 2);
  command("undo");
  EXPECT_EQ(alpha(), 1);
  command("redo");
  EXPECT_EQ(run().experiment.settings.real(photonic::kAlpha), 2);
}

TEST_F(Instrument, TheBrowserNamesAndFiltersRunsWithoutTouchingTheRest) {
  std::filesystem::create_directories(run_folder());
  const reclab::Run first = trained(small_run());
  save_run(first, run_folder() / "a.h5", Overwrite::Refuse);
  save_run(trained(small_run({}, 7)), run_folder() / "b.h5", Overwrite::Refuse);
  command("browse");
  auto* table = find<QTableView>("browser.table");
  QAbstractItemModel* runs = table->model();
  await("the runs", [&] { return runs->rowCount() == 3; });
  runs->setData(runs->match(runs->index(0, 2), Qt::DisplayRole, "Trained, open").at(0).siblingAtColumn(0),
                "example");
  await("the example in a file", [&] { return !window->document().file().empty(); });
  EXPECT_EQ(load_run_summary(window->document().file()).name, "example");
  QTest::keyClicks(find<QLineEdit>("browser.filter"), to_qt(first.short_id() + " trained"));

  ASSERT_EQ(runs->rowCount(), 1);
  runs->setData(runs->index(0, 0), "<b>μ & co");
  runs->setData(runs->index(0, runs->columnCount() - 1), "kept for the paper");
  await("the note", [&] { return load_run_summary(run_folder() / "a.h5").notes == "kept for the paper"; });
  const reclab::Run named = load_run(run_folder() / "a.h5");
  EXPECT_EQ(named.name, "<b>μ & co");
  EXPECT_TRUE(named.latest->weights == first.latest->weights);
  EXPECT_EQ(named.evaluation->metrics, first.evaluation->metrics);
  await("its name in the library", [&] {
    return !find<QTreeWidget>("library")
                ->findItems("<b>μ & co\n", Qt::MatchStartsWith | Qt::MatchRecursive)
                .empty();
  });
  table->selectRow(0);

  click("browser.open");
  await("the named run", [&] { return run().name == named.name; });
}

TEST_F(Instrument, PaintOnAFrameDisturbsOnlyWhatFollows) {
  scrub_to(3);
  await("the frame", [&] { return title_of("field").ends_with("S₃"); });
  auto* field = find<FigureView>("view.field");
  const QSignalSpy strokes(field, &FigureView::painted);
  for (int x = 0; x < field->width() / 2 && strokes.empty(); x += 10)
    QTest::mouseClick(field, Qt::LeftButton, {}, {x, field->height() / 3});
  const Series distance = plot_of("view.poke", 2).series.at(0);
  EXPECT_EQ(find<FigureView>("view.poke")->figure().panels[1].title.english(), "Painted on at pass 3");
  ASSERT_FALSE(distance.x.empty());
  for (size_t i = 0; i < distance.x.size(); ++i) EXPECT_EQ(distance.y[i] > 0, distance.x[i] >= 3) << i;
}

TEST_F(Instrument, AKickedPairStartsWhereItWasPutAndReturnsToItsCycle) {
  pick_preset("Limit cycle");
  scrub_to(20);
  click("kick_pair");
  await("the paths", [&] { return !title_of("portrait").empty() && !title_of("poke").empty(); });
  auto* portrait = find<FigureView>("view.portrait");

  QTest::mouseClick(portrait, Qt::LeftButton, {}, pixel_of(portrait, {0.5, -0.5}));
  await("the kick", [&] { return title_of("poke") == "Kicked at step 20"; });

  const Plot& paths = plot_of("view.poke", 0);
  const auto last_radius = [](const Series& path) { return std::hypot(path.x.back(), path.y.back()); };
  EXPECT_NEAR(paths.series[0].x.front(), 0.5, 0.03);
  EXPECT_NEAR(paths.series[0].y.front(), -0.5, 0.03);
  EXPECT_NEAR(last_radius(paths.series[0]), last_radius(paths.series[1]), 0.3 * last_radius(paths.series[1]));
}

TEST_F(Instrument, AFigureOfTwoViewsIsDrawnAgainFromItsRecipe) {
  scrub_to(5);
  command("export.field");
  ASSERT_EQ(preview(), "");
  click("export.close");
  open_tab_of("view.loss");
  plot_of("view.loss", 0);
  find<FigureView>("view.loss")->findChild<QAction*>("zoom_in")->trigger();
  find<FigureView>("view.loss")->findChild<QAction*>("add_to_figure")->trigger();
  EXPECT_NE(find<QLineEdit>("panel.x_limits")->text(), u"");
  set("panel.y_label", "L_{train}");
  set("page.width", "180");
  await("the size", [&] { return find<QLabel>("export.size")->text().startsWith(u"180 ×"); });
  click("export.save");
  name_file(folder / "figure.toml");
  await("the recipe", [&] { return std::filesystem::exists(folder / "figure.toml"); });
  export_as(folder / "figure.svg");
  const Sheet sheet = load_sheet(folder / "figure.toml");
  EXPECT_TRUE(prepare_export(sheet.draw(false), "again.svg", style_of(sheet.page))() ==
              contents_of(folder / "figure.svg"));
  for (const char* words : {"S₅", ">(c)", ">train</text>"})
    EXPECT_THAT(contents_of(folder / "figure.svg"), HasSubstr(words));
}

TEST_F(Instrument, FramesBecomeAContactSheetAndAnAnimation) {
  for (const char* name : {"frames.svg", "frames.gif"}) {
    command("export.field");
    set("page.frames", "5");
    export_as(folder / name);
  }
  EXPECT_EQ(QImageReader((folder / "frames.gif").c_str()).imageCount(), 5);
  EXPECT_THAT(contents_of(folder / "frames.svg"), HasSubstr("32"));
}

TEST_F(Instrument, SettingsLeaveAsAPresetAndAsACommand) {
  pick_preset("Four regimes");
  set("train.steps", "77");
  command("copy_command");
  EXPECT_EQ(QApplication::clipboard()->text(),
            u"reclab run router/four-regimes --set train.steps=77 --seed 0");
  choose_file("save_preset", presets_folder() / "mine.toml");
  await("the preset", [&] { return !recent_files().empty(); });
  EXPECT_EQ(load_experiment(presets_folder() / "mine.toml").settings, window->document().settings());
}

TEST_F(Instrument, TheNextStartTakesUpTheViewAndHelpKnowsIt) {
  pick_preset("Dwell bound");
  scrub_to(9);
  command("dark");
  const QSize size(1300, 720);
  window->resize(size);
  ASSERT_TRUE(window->close());
  open_window();
  window->restore_layout();
  window->restore_view();
  await("the same view", [&] { return run().experiment.name == "router/dwell-bound"; });
  EXPECT_EQ(find<QSlider>("scrubber.slider")->value(), 9);
  EXPECT_EQ(window->size(), size);
  EXPECT_TRUE(find<QAction>("dark")->isChecked());
  command("help");
  EXPECT_THAT(find<QTextBrowser>()->toPlainText().left(60).toStdString(), HasSubstr("router"));
  command("guide");
  EXPECT_THAT(find<QTextBrowser>()->toPlainText().left(60).toStdString(), HasSubstr("tour"));
}

TEST_F(Instrument, SpeaksGermanAndChineseAndExportsInEnglish) {
  for (const auto& [language, file_menu] : {std::pair("de", u"Datei"), {"zh_CN", u"文件"}}) {
    install_language(language);
    open_window();
    EXPECT_TRUE(find<QMenuBar>()->actions().front()->text().contains(file_menu));
    EXPECT_LE(window->minimumSizeHint().width(), 1366);
    EXPECT_TRUE(find<QTreeWidget>("library")
                    ->findItems("Quick start", Qt::MatchExactly | Qt::MatchRecursive)
                    .empty());
    command("export.field");
    export_as(folder / (language + std::string(".svg")));
    EXPECT_THAT(contents_of(folder / (language + std::string(".svg"))), HasSubstr("Amplitude of"));
  }
}

}  // namespace
}  // namespace reclab
