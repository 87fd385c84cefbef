#include "app/window/exporting.h"

#include <QMenu>

#include <QStatusBar>

#include "app/window/background.h"
#include "app/window/dialogs.h"
#include "core/files/files.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace fs = std::filesystem;

void write_export(QMainWindow* window, const fs::path& path, const std::function<std::string()>& bytes) {
  const auto work = [=] {
    write_file(path, bytes(), Overwrite::Allow);
    return [=] { window->statusBar()->showMessage(to_qt(TR("Exported %1").arg(path.string()))); };
  };
  in_background(window, work, failure_shown_on(window));
}

void ask_and_export(QMainWindow* window, const Text& title, const std::string& stem,
                    const QStringList& filters,
                    const std::function<std::string(const fs::path&)>& bytes_for) {
  ask_file_to_write(window, TR("Export: %1").arg(title), stem, filters, [=](const fs::path& path) {
    write_export(window, path, [=] { return bytes_for(path); });
  });
}

void list_exports(QMenu& menu, const System& system, const Settings& settings,
                  const std::function<void(const View&)>& chosen) {
  menu.clear();
  for (const View& view : system.views) {
    if (!view.applies(settings)) continue;
    QAction* action =
        menu.addAction(to_qt(TR("%1…").arg(view.title)), &menu, [chosen, &view] { chosen(view); });
    action->setObjectName("export." + to_qt(view.name));
  }
  menu.actions().front()->setShortcut(Qt::CTRL | Qt::Key_E);
}

}  // namespace reclab
