// Scrubs the real window at 60 frames a second while a preset trains in it, from Run to the saved file.
//   window_benchmark [PRESET] [KEY=VALUE]...
#include <fmt/core.h>

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>

#include "app/window/main_window.h"
#include "core/registry.h"
#include "core/training/parameters.h"
#include "widgets/figure_view.h"
#include "widgets/scrubber.h"

namespace reclab {
namespace {

/// Counts the paints of a view that show another frame than the paint before.
class FrameCounter : public QObject {
 public:
  explicit FrameCounter(FigureView* view) : view_(view) { view->installEventFilter(this); }
  int frames = 0;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (event->type() == QEvent::ChildPolished)
      static_cast<QChildEvent*>(event)->child()->installEventFilter(this);
    if (event->type() == QEvent::Paint && watched != view_ && view_->figure().title != painted_) {
      painted_ = view_->figure().title;
      ++frames;
    }
    return false;
  }

 private:
  FigureView* view_;
  Text painted_;
};

/// Whether the window kept 60 frames a second and never stalled for 50 ms.
bool measure(const Experiment& experiment, const std::filesystem::path& folder) {
  MainWindow window(Device::Cpu, folder);
  window.add_run(new_run(find_system(experiment.system), experiment, 0), {});
  FrameCounter counter(
      window.findChild<FigureView*>(experiment.system == "photonic" ? "view.field" : "view.portrait"));
  window.show();
  auto* scrubber = window.findChild<Scrubber*>();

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
    fmt::print(stderr, "{}\n", message.english());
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
    hand.start(16);
    window.findChild<QAction*>("run")->trigger();
  });
  if (QApplication::exec() != 0) return false;

  const Run& run = window.document().run();
  fmt::print(
      "{{\"frames_per_s\": {:.1f}, \"longest_stall_ms\": {:.1f}, \"samples_per_s\": {:.0f}, \"seconds\": "
      "{:.1f}}}\n",
      training_frames / training_seconds, 1000 * longest_stall,
      static_cast<double>(run.latest->step * experiment.settings.integer(kBatch)) / run.train_seconds,
      last_beat);
  return training_frames >= 60 * training_seconds && longest_stall <= 0.05;
}

}  // namespace
}  // namespace reclab

int main(int argc, char** argv) try {
  const QApplication application(argc, argv);
  const QTemporaryDir folder;
  qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
  reclab::Experiment experiment = reclab::load_experiment(argc > 1 ? argv[1] : "photonic/quickstart");
  for (int i = 2; i < argc; ++i) experiment.settings.assign(argv[i]);
  return reclab::measure(experiment, folder.path().toStdString()) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
