// The analysis of modes in the real window.
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

#include "core/analysis/retention.h"
#include "core/store/run_file.h"
#include "tests/app/window_fixture.h"
#include "tests/support/preset_runs.h"

namespace reclab {
namespace {

using namespace reclab::testing;

class ModesWindow : public Window {
 protected:
  void analyse() {
    press("modes");
    await("the spectrum", [&] { return title_of("spectrum").starts_with("λ"); });
  }

  QWidget* bench() { return find<FigureView>("view.spectrum")->parentWidget(); }

  void turn_to(const QString& name) {
    auto* tabs = bench()->findChild<QTabWidget*>();
    for (int index = 0; index < tabs->count(); ++index) {
      if (tabs->tabText(index) == name) tabs->setCurrentIndex(index);
    }
  }
};

TEST_F(ModesWindow, AnEigenvalueIsClickedDampedAndTheDefendedModelSaved) {
  window->add_run(finished(preset_run("oscillator/adding", {"network.cell=rnn", "network.width=10",
                                                            "task.length=20", "train.steps=50"})),
                  {});
  const std::string parent = run().id;
  analyse();
  EXPECT_LE(window->minimumSizeHint().width(), 1366);
  EXPECT_LE(window->minimumSizeHint().height(), 700);
  auto* view = find<FigureView>("view.spectrum");
  const Series all = std::get<Plot>(view->figure().panels[0].content).series[1];
  const auto third = std::ranges::find(all.links, "2") - all.links.begin();
  QTest::mouseClick(view, Qt::LeftButton, {}, pixel_of(view, {all.x[third], all.y[third]}));
  await("its mode", [&] { return title_of("mode").starts_with("Mode 2"); });

  set("modes.damping", "0.2");
  await("it move", [&] { return title_of("spectrum").find("→") != std::string::npos; });
  turn_to("Defend");
  QTest::mouseClick(find<QPushButton>("save_damped"), Qt::LeftButton);
  await("the new run", [&] { return run().parent == parent; });
  EXPECT_EQ(load_run(window->document().file()).evaluation->metrics, run().evaluation->metrics);
  press("run");
  EXPECT_EQ(run().experiment.settings.real(kCoordinateDamping), 0.2);
}

TEST_F(ModesWindow, ALongAnalysisCanBeCancelledAndTheOwnWorkbenchComesBack) {
  analyse();
  turn_to("Defend");
  auto* cancel = find<QPushButton>("cancel_analysis");
  await("it take long", [&] { return cancel->isEnabled(); });
  QTest::mouseClick(cancel, Qt::LeftButton);
  await("it end", [&] { return !cancel->isEnabled(); });
  EXPECT_EQ(title_of("defences"), "");
  press("modes");
  EXPECT_FALSE(bench()->isVisible());
}

}  // namespace
}  // namespace reclab
