#include "app/window/recovery.h"

#include <QMessageBox>

#include "app/run_folder.h"
#include "app/window/background.h"
#include "app/window/dialogs.h"
#include "app/window/main_window.h"
#include "core/files/claim.h"
#include "core/store/run_file.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

using Files = std::vector<std::filesystem::path>;

/// Each is offered only once, and stays among the saved runs either way.
void answer(MainWindow& window, const std::filesystem::path& file, bool opens) {
  const auto work = [&window, file, opens]() -> std::function<void()> {
    const Claim cleared = claim_file(file);
    if (!opens) return [] {};
    return [&window, file, run = load_run(file)] { window.add_run(run, file); };
  };
  in_background(&window, work, failure_shown_on(&window));
}

void ask(MainWindow& window, const Files& files) {
  std::string names;
  for (const auto& file : files) names += "\n" + file.filename().string();
  auto* box = new QMessageBox(QMessageBox::Information, "Recurrence Lab", {},
                              QMessageBox::Open | QMessageBox::Ignore, &window);
  box->setObjectName("recovery");
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  box->setText(to_qt(TR("These runs were cut short, and can go on from their last save:%1").arg(names)));
  box->setDefaultButton(QMessageBox::Open);
  QObject::connect(box, &QMessageBox::finished, &window, [&window, files](int button) {
    for (const auto& file : files) answer(window, file, button == QMessageBox::Open);
  });
  box->open();
}

}  // namespace

void offer_interrupted_runs(MainWindow& window) {
  const auto look = [&window] {
    return [&window, files = abandoned_in(run_folder())] {
      if (!files.empty()) ask(window, files);
    };
  };
  in_background(&window, look, failure_shown_on(&window));
}

}  // namespace reclab
