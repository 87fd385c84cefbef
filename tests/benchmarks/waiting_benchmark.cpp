// waiting_benchmark STEP...: does these in the real window, and prints for the last how long it took until
// all was drawn, and the longest stall of the GUI thread meanwhile. A step is one of
//   open=NAME   action=NAME   set=KEY=VALUE   save=FILE   scrub   idle   points=COUNT
// `idle` opens a preset and leaves it alone, and gives the processor time of three later seconds.
#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QMessageBox>
#include <QTimer>
#include <QWheelEvent>
#include <print>

#include "app/decoding.h"
#include "app/window/background.h"
#include "app/window/main_window.h"
#include "app/window/run_sources.h"
#include "app/window/time_bar.h"
#include "app/workbenches/workbench.h"
#include "core/numerics/random.h"
#include "widgets/figure_view.h"
#include "widgets/scrubber.h"

namespace reclab {
namespace {

using Clock = std::chrono::steady_clock;

struct Wait {
  double seconds = 0;
  double stall = 0;
};

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

void leave_alone(std::chrono::seconds time) {
  QEventLoop loop;
  QTimer::singleShot(time, &loop, &QEventLoop::quit);
  loop.exec();
}

Figure noisy_curve(int points) {
  Series series;
  Random random(RandomKey(0, "curve"));
  for (int point = 0; point < points; ++point) {
    series.x.push_back(point);
    series.y.push_back(std::sin(1e-4 * point) + random.normal());
  }
  return {.panels = {{.content = Plot{.series = {series}}}}};
}

class User {
 public:
  User() {
    window_.add_run(example_run(), {});
    window_.show();
    wait_for([] {});
  }

  Wait take(const QString& step) {
    const QString verb = step.section('=', 0, 0);
    const std::string object = step.section('=', 1).toStdString();
    if (verb == u"open") return wait_for([&] { window_.open(object); });
    if (verb == u"action") return wait_for([&] { find<QAction>(step.section('=', 1)).trigger(); });
    if (verb == u"scrub") return wait_for([&] { find<TimeBar>().scrubber->step(-1); });
    if (verb == u"save") return wait_for([&] { const_cast<Document&>(window_.document()).save_as(object); });
    if (verb == u"set") return wait_for([&] { assign(object); });
    if (verb == u"points") return zoom_into(std::stoi(object));
    if (verb != u"idle") throw std::runtime_error("Unknown step " + step.toStdString());
    window_.open("oscillator/adding");
    leave_alone(std::chrono::seconds(35));
    const std::clock_t before = std::clock();
    leave_alone(std::chrono::seconds(3));
    return {static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC};
  }

 private:
  template <class Part>
  Part& find(const QString& name = {}) {
    if (Part* found = window_.findChild<Part*>(name)) return *found;
    throw std::runtime_error("The window has no " + name.toStdString());
  }

  void assign(const std::string& assignment) {
    Settings settings = window_.document().settings();
    const Parameter& parameter = settings.assign(assignment);
    Q_EMIT find<Workbench>().edit_requested(&parameter, settings.value(parameter));
  }

  Wait zoom_into(int points) {
    FigureView view;
    view.resize(900, 500);
    view.show();
    const Figure figure = noisy_curve(points);
    wait_for([&] { view.show_figure(figure); });
    const QPointF middle = view.rect().center();
    QWheelEvent notch(middle, view.mapToGlobal(middle), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    return wait_for([&] { QApplication::sendEvent(&view, &notch); });
  }

  /// Until neither the GUI thread nor any other has had work for a while.
  Wait wait_for(const std::function<void()>& action) {
    const Clock::time_point start = Clock::now();
    action();
    Wait wait{seconds_since(start), seconds_since(start)};
    while (seconds_since(start) < wait.seconds + 0.4) {
      for (Scrubber* scrubber : window_.findChildren<Scrubber*>()) scrubber->set_playing(false);
      const Clock::time_point turn = Clock::now();
      QApplication::processEvents();
      const double stall = seconds_since(turn);
      wait.stall = std::max(wait.stall, stall);
      if (stall > 5e-4 || is_working()) wait.seconds = seconds_since(start);
      if (const auto* box = window_.findChild<QMessageBox*>())
        throw std::runtime_error(box->text().toStdString());
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    return wait;
  }

  [[nodiscard]] bool is_working() const {
    const auto is_busy = [](const QThreadPool* threads) { return threads->activeThreadCount() > 0; };
    return is_busy(&background_threads()) || !window_.document().progress().at_rest() ||
           std::ranges::any_of(window_.document().findChildren<QThreadPool*>(), is_busy);
  }

  MainWindow window_{Device::Cpu, {}};
};

}  // namespace
}  // namespace reclab

int main(int argc, char** argv) try {
  const QApplication application(argc, argv);
  reclab::install_decoders();
  reclab::User user;
  reclab::Wait last;
  for (const QString& step : QApplication::arguments().mid(1)) last = user.take(step);
  std::println(R"({{"seconds": {}, "stall": {}}})", last.seconds, last.stall);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
