// redraw_benchmark RUN.h5 [KEY LOW HIGH]: the time from a move of a setting, or else of the scrubber, until
// every view on show has been painted anew.
#include <fmt/core.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include "app/window/main_window.h"
#include "app/workbenches/workbench.h"
#include "core/analysis/quantile.h"
#include "core/store/run_file.h"
#include "widgets/figure_view.h"
#include "widgets/scrubber.h"

namespace reclab {
namespace {

void measure(const std::vector<std::string>& arguments) {
  constexpr int kMoves = 60;
  MainWindow window(Device::Cpu, {});
  window.add_run(load_run(arguments.at(0)), {});
  window.show();
  auto* scrubber = window.findChild<Scrubber*>();
  scrubber->set_playing(false);
  QTest::qWait(1500);
  std::vector<float> milliseconds;
  for (int move = 1; move <= kMoves; ++move) {
    std::map<FigureView*, Text> before;
    for (FigureView* view : window.findChildren<FigureView*>()) {
      if (view->isVisible()) before[view] = view->figure().provenance;
    }
    QElapsedTimer clock;
    clock.start();
    if (arguments.size() > 1) {
      const double value = std::lerp(std::stod(arguments.at(2)), std::stod(arguments.at(3)),
                                     static_cast<double>(move) / kMoves);
      Q_EMIT window.findChild<Workbench*>()->edit_requested(
          &window.document().settings().parameter(arguments[1]), value);
    } else {
      scrubber->step(move / 20 % 2 == 0 ? 1 : -1);
    }
    while (std::ranges::any_of(
        before, [](const auto& held) { return held.first->figure().provenance == held.second; })) {
      if (clock.hasExpired(10'000)) throw std::runtime_error("A view on show does not follow that.");
      QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    milliseconds.push_back(1e-6F * static_cast<float>(clock.nsecsElapsed()));
  }
  fmt::print("{{\"median_ms\": {:.1f}, \"longest_ms\": {:.1f}}}\n", quantile(milliseconds, 0.5),
             quantile(milliseconds, 1));
}

}  // namespace
}  // namespace reclab

int main(int argc, char** argv) try {
  const QApplication application(argc, argv);
  reclab::measure({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
