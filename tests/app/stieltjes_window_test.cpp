// The Stieltjes workbench in the real window.
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

#include "core/stieltjes/parameters.h"
#include "tests/app/window_fixture.h"
#include "tests/support/preset_runs.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

class StieltjesWindow : public Window {
 protected:
  std::string clock() { return window->document().settings().word(stieltjes::kClock); }
};

TEST_F(StieltjesWindow, TheClockIsEditedWithTheMouseAndABadOneIsRefused) {
  window->add_run(preset_run("stieltjes/clock", {"task.clock=0:0, 5:5, 10:8"}), {});
  await("the clock", [&] { return !title_of("clock").empty(); });
  EXPECT_LE(window->minimumSizeHint().width(), 1366);
  auto* view = find<FigureView>("view.clock");
  drag(view, pixel_of(view, {5, 5}), pixel_of(view, {4, 9.5}));
  EXPECT_EQ(clock(), "0:0, 4:8, 10:8");
  await("the flat", [&] { return title_of("clock") == "The clock stands still for 60% of the time"; });

  QTest::mouseClick(find<QToolButton>("tool.jump"), Qt::LeftButton);
  QTest::mouseClick(view, Qt::LeftButton, {}, pixel_of(view, {7, 3}));
  EXPECT_EQ(clock(), "0:0, 4:8, 7:8, 7:9, 10:9");
  set("task.clock", "0:0, 3:2, 4:1");
  EXPECT_THAT(window->statusBar()->currentMessage().toStdString(), HasSubstr("decreases at point 3"));
  EXPECT_EQ(clock(), "0:0, 4:8, 7:8, 7:9, 10:9");
}

TEST_F(StieltjesWindow, TheGradientIsCheckedOnDemandAndAnEditWithdrawsTheResult) {
  window->add_run(preset_run("stieltjes/gradient-check"), {});
  await("the check", [&] { return title_of("gradient-check").starts_with("Exact"); });
  set("stieltjes.damping", "0.2");
  EXPECT_EQ(title_of("gradient-check"), "");
  QTest::mouseClick(find<QPushButton>("check_gradient"), Qt::LeftButton);
  await("another check", [&] { return title_of("gradient-check").starts_with("Exact"); });
}

}  // namespace
}  // namespace reclab
