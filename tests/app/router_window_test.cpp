// The router's workbench in the real window.
#include <QLabel>

#include "core/router/parameters.h"
#include "tests/app/window_fixture.h"
#include "tests/support/preset_runs.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

class RouterWindow : public Window {
 protected:
  void open(reclab::Run run) {
    window->add_run(std::move(run), {});
    await("the scores", [&] { return !title_of("scores").empty(); });
  }

  double threshold(const Parameter& parameter) { return window->document().settings().real(parameter); }

  /// The scores' axis goes from 0 to 1.
  void drag_threshold(const Parameter& parameter, double to) {
    auto* view = find<FigureView>("view.scores");
    drag(view, pixel_of(view, {20, threshold(parameter)}), pixel_of(view, {20, to}));
  }
};

TEST_F(RouterWindow, DraggingTheThresholdsTogetherBringsChatterAndTheyNeverCross) {
  open(preset_run("router/dwell-bound"));
  EXPECT_LE(window->minimumSizeHint().width(), 1366);
  const auto switches = [&] { return std::stoi(title_of("route").substr(std::strlen("Switches: "))); };
  const int calm = switches();
  drag_threshold(router::kOff, 0.48);
  EXPECT_NEAR(threshold(router::kOff), 0.48, 0.011);
  EXPECT_THAT(find<QLabel>("remarks")->text().toStdString(), HasSubstr("η_off does nothing"));
  drag_threshold(router::kOn, 0.1);
  EXPECT_NEAR(threshold(router::kOn), threshold(router::kOff) + 0.001, 1e-9);
  await("the chatter", [&] { return switches() > calm + 3; });

  QTest::keyClick(find<QSlider>("router.off.slider"), Qt::Key_End);
  set("router.on", "0.1");
  EXPECT_GT(threshold(router::kOn), threshold(router::kOff));
  EXPECT_LT(find<QSlider>("router.off.slider")->value(), find<QSlider>("router.off.slider")->maximum());
}

TEST_F(RouterWindow, ADragDuringTrainingIsJournalledAndOneOnAFrozenRouterIsNot) {
  open(preset_run("router/four-regimes", {"train.steps=100000", "train.epochs=100", "task.length=60"}));
  press("run");
  await("training", [&] { return run().latest->step > 5; });
  drag_threshold(router::kOn, 0.6);
  await("the edit", [&] { return !run().journal.empty(); });
  EXPECT_EQ(run().journal.back().parameter, &router::kOn);
  press("stop");
  await("the test", [&] { return window->document().frozen() && run().evaluation; });
  const size_t edits = run().journal.size();
  const std::string before = title_of("scores");
  drag_threshold(router::kOff, 0.1);
  await("the redraw", [&] { return title_of("scores") != before; });
  EXPECT_EQ(run().journal.size(), edits);
}

}  // namespace
}  // namespace reclab
