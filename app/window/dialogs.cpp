#include "app/window/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>
#include <atomic>

#include "app/download.h"
#include "app/window/background.h"
#include "core/data/idx_folder.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

QFileDialog* file_dialog(QWidget* window, const Text& title, const PathHandler& then) {
  auto* dialog = new QFileDialog(window, to_qt(title));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QFileDialog::fileSelected, window,
                   [then](const QString& path) { then(path.toStdString()); });
  return dialog;
}

QString ending_of(const QString& filter) { return filter.section("*.", 1).chopped(1); }

}  // namespace

void show_failure(QWidget* window, const Text& message) {
  auto* box = new QMessageBox(QMessageBox::Warning, "Recurrence Lab", {}, QMessageBox::Ok, window);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  box->setText(to_qt(message));
  box->open();
}

void ask_file_to_open(QWidget* window, const PathHandler& then) {
  QFileDialog* dialog = file_dialog(window, TR("Open a run, a preset, a study or a figure"), then);
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->setNameFilters(
      {to_qt(TR("Runs, presets and studies (*.h5 *.hdf5 *.toml)")), to_qt(TR("All files (*)"))});
  dialog->open();
}

void ask_data_to_open(QWidget* window, const PathHandler& then) {
  QFileDialog* dialog = file_dialog(window, TR("Open your data"), then);
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->setNameFilters(
      {to_qt(TR("Data (*.csv *.tsv *.txt *.dat *.h5 *.hdf5 *ubyte* *.idx* *.png *.jpg *.jpeg)"))});
  dialog->open();
}

void ask_folder(QWidget* window, const Text& title, const PathHandler& then) {
  QFileDialog* dialog = file_dialog(window, title, then);
  dialog->setFileMode(QFileDialog::Directory);
  dialog->open();
}

void ask_file_to_write(QWidget* window, const Text& title, const std::string& suggestion,
                       const QStringList& filters, const PathHandler& then) {
  QFileDialog* dialog = file_dialog(window, title, then);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilters(filters);
  dialog->setDefaultSuffix(ending_of(filters.front()));
  dialog->selectFile(to_qt(suggestion) + "." + dialog->defaultSuffix());
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [dialog](const QString& filter) { dialog->setDefaultSuffix(ending_of(filter)); });
  dialog->open();
}

void download_with_progress(QWidget* window, const std::string& source, const PathHandler& then) {
  struct Shared {
    std::atomic<double> share_done = 0;
    std::atomic<bool> wanted = true;
  };
  const auto shared = std::make_shared<Shared>();
  const QString words = to_qt(TR("Downloading %1…").arg(idx_data_set(source).title));
  auto* dialog = new QProgressDialog(words, to_qt(TR("Cancel")), 0, 100, window);
  dialog->setAutoReset(false);
  QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
  QObject::connect(dialog, &QObject::destroyed, [shared] { shared->wanted = false; });
  auto* timer = new QTimer(dialog);
  QObject::connect(timer, &QTimer::timeout, dialog,
                   [=] { dialog->setValue(static_cast<int>(100 * shared->share_done)); });
  timer->start(100);
  dialog->show();

  const auto download = [=] {
    const std::filesystem::path folder = download_data_set(source, [&](double share_done) {
      shared->share_done = share_done;
      return shared->wanted.load();
    });
    return [=] {
      dialog->deleteLater();
      then(folder);
    };
  };
  in_background(dialog, download, [=](const Text& message) {
    dialog->deleteLater();
    show_failure(window, message);
  });
}

void ask_folder_and_import(QWidget* window, const std::string& source, const PathHandler& then) {
  const auto import = [=](const std::filesystem::path& from) {
    in_background(
        window, [=] { return [then, folder = import_data_set(source, from)] { then(folder); }; },
        failure_shown_on(window));
  };
  ask_folder(window, TR("The folder that holds %1").arg(idx_data_set(source).title), import);
}

}  // namespace reclab
