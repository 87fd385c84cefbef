#include "app/window/launch.h"

#include <sys/eventfd.h>
#include <xcb/xcb.h>

#include <QApplication>
#include <QSocketNotifier>
#include <future>

#include "app/interrupt.h"
#include "app/run_folder.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/recovery.h"
#include "app/window/run_sources.h"
#include "core/registry.h"

namespace reclab {

bool has_display() {
  if (!qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
    return true;
  // DISPLAY often outlives its server under ssh and tmux, and Qt would abort.
  xcb_connection_t* connection = xcb_connect(nullptr, nullptr);
  const bool answered = xcb_connection_has_error(connection) == 0;
  xcb_disconnect(connection);
  return answered;
}

std::unique_ptr<QApplication> start_qt(Screen screen) {
  // Qt keeps references to these.
  static int argc = 1;
  static char name[] = "reclab";
  static char* argv[] = {name, nullptr};
  if (screen == Screen::None) qputenv("QT_QPA_PLATFORM", "offscreen");
  // Containers and batch jobs have no runtime folder, and Qt's remark on that would read as a fault.
  static const QtMessageHandler usual =
      qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& words) {
        if (!words.startsWith(u"QStandardPaths: XDG_RUNTIME_DIR")) usual(type, context, words);
      });
  return std::make_unique<QApplication>(argc, argv);
}

int open_window(const std::string& name, Device device) {
  const bool data = !name.empty() && kind_of(name) != Dropped::Work;
  std::optional<StudyResults> study;
  if (!name.empty() && !data && names_study(name)) study = study_named(name);
  const bool folder = !study && !data && std::filesystem::is_directory(name);
  const bool run = !name.empty() && !study && !folder && !data;
  // Qt takes a while to start, and leaves the other cores idle.
  auto reading = std::async(std::launch::async, [&] { return run ? run_named(name) : example_run(); });
  const std::jthread parsing([] { std::ignore = std::tie(presets(), study_presets()); });
  const auto application = start_qt(Screen::Real);
  apply_theme(preferred_theme());
  install_language(preferred_language());
  Run first = reading.get();
  MainWindow window(device, folder ? std::filesystem::path(name) : run_folder());
  window.add_run(std::move(first), run && is_run_or_folder(name) ? name : "");
  if (study) window.add_study(*study);
  window.restore_layout();
  window.show();
  if (data) window.open(name);
  if (name.empty()) window.restore_view();
  if (run && is_run_or_folder(name)) remember_file(name);
  offer_interrupted_runs(window);

  const int interrupts = catch_interrupts();
  QSocketNotifier notifier(interrupts, QSocketNotifier::Read);
  QObject::connect(&notifier, &QSocketNotifier::activated, &window, [&] {
    eventfd_t count = 0;
    eventfd_read(interrupts, &count);
    if (window.close()) QApplication::exit();
  });
  return QApplication::exec();
}

}  // namespace reclab
