#include <QApplication>
#include <QComboBox>
#include <iostream>
#include <nlohmann/json.hpp>

#include "core/data/own_data.h"
#include "core/registry.h"
#include "tests/app/window_fixture.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

using namespace reclab::testing;

bool is_empty(const nlohmann::json& panel) {
  if (panel.contains("tiles")) return panel["tiles"].empty();
  return !panel.contains("heat_map") &&
         std::ranges::none_of(panel["series"], [](const nlohmann::json& series) {
           return std::ranges::any_of(series["y"], &nlohmann::json::is_number);
         });
}

/// Any warning from Qt fails it too.
class EveryPreset : public Window, public ::testing::WithParamInterface<std::string> {
 protected:
  void open_preset() {
    const std::string before = run().id;
    window->open(GetParam());
    await("the preset", [&] { return run().id != before; });
    // Drawn digits stand in for the published ones, which a test must not need.
    if (reads_published_images(window->document().settings()))
      find<QComboBox>("data.source")->setCurrentText("drawn");
  }

  void step_once() {
    const int64_t before = run().latest->step;
    press("step");
    await("a step", [&] { return run().latest->step > before && activity() != Activity::Training; });
  }

  /// Each goes back afterwards, which keeps the others in use.
  void move_every_live_control() {
    const Settings before = window->document().settings();
    for (const Parameter* parameter : parameters_of(before.schema())) {
      auto* control = find<QWidget>(to_qt(parameter->key));
      if (parameter->change != Change::Live || !control->isVisible() || parameter->is_text()) continue;
      if (auto* slider = window->findChild<QSlider*>(to_qt(parameter->key + ".slider"))) control = slider;
      if (qobject_cast<QLineEdit*>(control) != nullptr) continue;
      const auto moved = [&] {
        return window->document().settings().value(*parameter) != before.value(*parameter);
      };
      for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Space}) {
        if (!moved()) QTest::keyClick(control, key);
      }
      EXPECT_TRUE(moved()) << parameter->key;
      QApplication::processEvents();
      find<QAction>("undo")->trigger();
      EXPECT_FALSE(moved()) << parameter->key;
    }
  }

  void scrub() {
    for (const char* slider : {"training.slider", "scrubber.slider"}) {
      for (const Qt::Key key : {Qt::Key_Home, Qt::Key_End}) {
        QTest::keyClick(find<QSlider>(slider), key);
        QTest::qWait(20);
      }
    }
    scrub_to(3);
  }

  void expect_named_controls() {
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
      const auto* button = qobject_cast<const QAbstractButton*>(widget);
      if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
          widget->focusProxy() == nullptr && !widget->inherits("QTabBar") &&
          !widget->inherits("QScrollArea")) {
        EXPECT_FALSE(widget->accessibleName().isEmpty() && (button == nullptr || button->text().isEmpty()))
            << widget->metaObject()->className() << " " << widget->objectName().toStdString();
      }
    }
  }

  void export_every_view() {
    int exported = 0;
    for (const View& view : window->document().system().views) {
      if (!view.applies(window->document().settings())) continue;
      SCOPED_TRACE(view.name);
      find<QAction>(to_qt("export." + view.name))->trigger();
      // A view that has nothing to show says why, in place of its plot.
      if (const std::string reason = preview(); !reason.empty()) {
        std::cout << view.name << ": " << reason << '\n';
        continue;
      }
      export_as(folder / (view.name + ".json"));
      const auto figure = nlohmann::json::parse(contents_of(folder / (view.name + ".json")));
      // The gallery keeps a row, titled "0 of 200", for a kind of outcome that it found no example of.
      const auto empty = std::ranges::count_if(figure["panels"], is_empty);
      EXPECT_LT(empty, view.name == "gallery" ? std::ssize(figure["panels"]) : 1);

      ++exported;
    }
    EXPECT_GE(exported, 3);
  }
};

TEST_P(EveryPreset, RunsMovesScrubsSavesReopensAndExports) {
  open_preset();
  const bool trains = find<QAction>("step")->isEnabled();
  if (trains) step_once();
  move_every_live_control();
  if (trains) step_once();
  press(trains ? "stop" : "run");
  await("the test", [&] { return run().evaluation != nullptr && activity() == Activity::Idle; });
  scrub();
  expect_named_controls();

  const reclab::Run made = run();
  choose_file("save", folder / "run.h5");
  await("the file", [&] { return window->document().file() == folder / "run.h5"; });
  find<QAction>("close")->trigger();
  choose_file("open", folder / "run.h5");
  await("the run again", [&] { return run().id == made.id; });
  EXPECT_TRUE(run().latest->weights == made.latest->weights);
  scrub_to(3);
  export_every_view();
}

std::vector<std::string> preset_names() {
  std::vector<std::string> names(presets().size());
  std::ranges::transform(presets(), names.begin(), &Experiment::name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Window, EveryPreset, ::testing::ValuesIn(preset_names()), [](const auto& preset) {
  return to_qt(preset.param).replace('/', '_').replace('-', '_').toStdString();
});

TEST_F(Window, OpensEveryStudy) {
  for (const Study& preset : study_presets()) {
    window->open(preset.base.name);
    await(preset.base.name.c_str(), [&] {
      return window->study() != nullptr && window->study()->results().study.base.name == preset.base.name;
    });
    EXPECT_FALSE(window->grab().isNull());
  }
}

}  // namespace
}  // namespace reclab
