// Random use of the real window while runs train. RECLAB_MONKEY_MOVES makes it longer.
#include <QAction>
#include <QTabWidget>

#include "app/workbenches/workbench.h"
#include "core/files/claim.h"
#include "core/numerics/random.h"
#include "core/store/run_file.h"
#include "tests/app/window_fixture.h"
#include "tests/support/preset_runs.h"

namespace reclab::testing {
namespace {

class Monkey : public Window, public ::testing::WithParamInterface<int> {
 protected:
  template <class List>
  auto any_of(const List& list) {
    return list[random.below(std::ssize(list))];
  }

  template <class Widget>
  Widget* any_on_show() {
    QList<Widget*> all = window->findChildren<Widget*>();
    all.removeIf([](const Widget* one) { return !one->isVisible() || !one->isEnabled(); });
    return all.empty() ? nullptr : any_of(all);
  }

  QPoint anywhere_in(const QWidget* widget) {
    const auto x = static_cast<int>(random.below(std::max(1, widget->width())));
    return {x, static_cast<int>(random.below(std::max(1, widget->height())))};
  }

  void start_a_preset() {
    const char* preset = any_of(std::array{"photonic/quickstart", "oscillator/adding", "router/four-regimes",
                                           "stieltjes/event-stream", "eigenmodes/flip-flop"});
    window->add_run(preset_run(preset, {"train.batch=4", "train.steps=2000"}), {});
    find<QAction>("run")->trigger();
  }

  void edit_a_setting() {
    const Parameter* parameter = any_of(parameters_of(window->document().settings().schema()));
    if (parameter->change != Change::Live || !std::holds_alternative<double>(parameter->initial)) return;
    const double value = std::lerp(parameter->minimum, parameter->maximum, std::pow(random.uniform(), 4));
    Q_EMIT find<Workbench>()->edit_requested(parameter, value);
  }

  void move() {
    const int64_t kind = random.below(20);
    if (kind == 0) return start_a_preset();
    if (kind < 8) {
      return find<QAction>(any_of(std::array{"run", "pause", "step", "stop", "modes", "close", "undo", "redo",
                                             "earlier", "later", "new", "fork_afresh", "dark"}))
          ->trigger();
    }
    if (kind < 12) return edit_a_setting();
    if (auto* tabs = any_on_show<QTabWidget>(); kind < 14 && tabs != nullptr)
      return tabs->setCurrentIndex(static_cast<int>(random.below(tabs->count())));
    QWidget* target = kind < 17 ? static_cast<QWidget*>(any_on_show<FigureView>()) : any_on_show<QSlider>();
    if (target == nullptr) return;
    const QPoint from = anywhere_in(target);
    drag(target, from, kind % 2 == 0 ? from : anywhere_in(target));
  }

  Random random{RandomKey(GetParam(), "monkey")};
};

TEST_P(Monkey, LeavesOnlyWholeRuns) {
  start_a_preset();
  await("the first step", [&] { return run().latest->step > 0; });
  for (int moves = std::max(120, qEnvironmentVariableIntValue("RECLAB_MONKEY_MOVES")); moves > 0; --moves) {
    move();
    QTest::qWait(static_cast<int>(random.below(30)));
    qDeleteAll(window->findChildren<QMessageBox*>());
  }
  ASSERT_TRUE(window->close());
  window.reset();
  const std::vector<std::filesystem::path> files = files_in(run_folder(), {});
  EXPECT_FALSE(files.empty());
  for (const auto& file : files) EXPECT_NO_THROW(load_run(file)) << file;
  QCoreApplication::processEvents();
  for (const std::filesystem::path& entry : std::filesystem::directory_iterator(run_folder()))
    EXPECT_NE(entry.extension(), kClaimEnding);
}

INSTANTIATE_TEST_SUITE_P(Window, Monkey, ::testing::Values(0, 1));

}  // namespace
}  // namespace reclab::testing
