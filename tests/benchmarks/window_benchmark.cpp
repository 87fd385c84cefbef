// window_benchmark play|scrub PRESET [KEY=VALUE]...: trains a preset in the real window, from Run to the
// saved file, while the scrubber plays by itself or is moved 60 times a second.
#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>
#include <print>

#include "app/window/main_window.h"
#include "app/window/time_bar.h"
#include "core/registry.h"
#include "core/training/parameters.h"
#include "widgets/figure_view.h"
#include "widgets/scrubber.h"

namespace reclab {
namespace {

/// Counts the paints of each panel. One is painted only when it has changed.
class FrameCounter : public QObject {
 public:
  FrameCounter() { qApp->installEventFilter(this); }
  int frames = 0;  ///< Of the panel that has had most.

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (event->type() == QEvent::Paint && qobject_cast<FigureView*>(watched->parent()) != nullptr)
      frames = std::max(frames, ++paints_[watched]);
    return false;
  }

 private:
  std::map<const QObject*, int> paints_;
};

int measure(const Experiment& experiment, bool scrubs) {
  MainWindow window(Device::Cpu, {});
  window.add_run(new_run(find_system(experiment.system), experiment, 0), {});
  window.show();
  FrameCounter counter;
  auto* scrubber = window.findChild<TimeBar*>()->scrubber;

  QElapsedTimer clock;
  double last_beat = 0;
  double longest_stall = 0;
  double training_seconds = 0;
  int training_frames = 0;
  int counted = 0;
  QTimer heartbeat;
  heartbeat.setTimerType(Qt::PreciseTimer);
  QObject::connect(&heartbeat, &QTimer::timeout, [&] {
    const double now = 1e-9 * static_cast<double>(clock.nsecsElapsed());
    longest_stall = std::max(longest_stall, now - last_beat);
    if (window.document().progress().activity == Activity::Training) {
      training_seconds += now - last_beat;
      training_frames += counter.frames - counted;
    }
    counted = counter.frames;
    last_beat = now;
  });
  const Document& document = window.document();
  QObject::connect(&document, &Document::saved, [&] {
    if (document.progress().at_rest()) QApplication::exit();
  });
  QObject::connect(&document, &Document::failed, [](const Text& message) {
    std::println(stderr, "{}", message.english());
    QApplication::exit(1);
  });
  QTimer hand;
  hand.setTimerType(Qt::PreciseTimer);
  QObject::connect(&hand, &QTimer::timeout, [&] {
    const int before = scrubber->position();
    scrubber->step(1);
    if (scrubber->position() == before) scrubber->step(-before);
  });
  // Start-up is over by then.
  QTimer::singleShot(1500, [&] {
    clock.start();
    heartbeat.start(4);
    scrubber->set_playing(false);
    scrubs ? hand.start(16) : scrubber->set_playing(true);
    window.findChild<QAction*>("run")->trigger();
  });
  if (QApplication::exec() != 0) return 1;

  const Run& run = window.document().run();
  std::println(R"({{"frames_per_s": {}, "stall": {}, "samples": {}, "train_seconds": {}}})",
               training_frames / training_seconds, longest_stall,
               run.latest->step * experiment.settings.integer(kBatch), training_seconds);
  return 0;
}

}  // namespace
}  // namespace reclab

int main(int argc, char** argv) try {
  const QApplication application(argc, argv);
  const QTemporaryDir folder;
  qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  reclab::Experiment experiment = reclab::load_experiment(arguments.at(1));
  for (const std::string& assignment : std::span(arguments).subspan(2))
    experiment.settings.assign(assignment);
  return reclab::measure(experiment, arguments[0] == "scrub");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
