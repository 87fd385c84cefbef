// How files get into the main window, and how it takes up where it left off.

#include <QDropEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QSplitter>
#include "app/figures/sheet_file.h"
#include "app/run_folder.h"
#include "app/window/background.h"
#include "app/window/dialogs.h"
#include "app/window/export_dialog.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/run_sources.h"
#include "app/window/series_dialog.h"
#include "app/window/time_bar.h"
#include "app/window/transport_bar.h"
#include "app/workbenches/workbench.h"
#include "core/files/consent.h"
#include "core/photonic/parameters.h"
#include "core/registry.h"
#include "widgets/qt_text.h"
#include "widgets/scrubber.h"

namespace reclab {

namespace fs = std::filesystem;

void MainWindow::open(const std::string& name) {
  const auto remember = [name] {
    if (std::error_code is_preset; fs::exists(name, is_preset)) remember_file(name);
  };
  open(name, remember, failure_shown_on(this));
}

void MainWindow::open(const std::string& name, const std::function<void()>& then,
                      const std::function<void(const Text&)>& failed) {
  const auto read = [this, name]() -> std::function<void()> {
    const Dropped kind = kind_of(name);
    if (kind == Dropped::Figure)
      return [this, sheet = load_sheet(name), stem = fs::path(name).stem().string()] {
        ExportDialog::of(this).open_sheet(sheet, stem);
      };
    if (kind != Dropped::Work) return [this, kind, name] { open_data(kind, fs::absolute(name)); };
    if (names_study(name)) return [this, results = study_named(name)] { add_study(results); };
    return [this, run = run_named(name), file = fs::path(is_run_or_folder(name) ? name : "")] {
      add_run(run, file);
    };
  };
  const auto work = [this, read, then, generation = ++open_generation_] {
    return [this, show = read(), then, generation] {
      if (generation != open_generation_) return;
      show();
      then();
    };
  };
  in_background(this, work, failed);
}

void MainWindow::open_data(Dropped kind, const fs::path& path) {
  give_consent(path.string());
  const auto begin = [this](const Experiment& experiment) {
    add_run(new_run(find_system(experiment.system), experiment, 0), {});
  };
  if (kind == Dropped::Series) {
    auto* dialog = new SeriesDialog(this, path, current_->system().name);
    connect(dialog, &SeriesDialog::chosen, this, [this, begin](const Experiment& experiment, bool starts) {
      begin(experiment);
      if (starts) current_->start();
    });
    dialog->open();
  } else if (kind == Dropped::Images) {
    Experiment experiment = find_preset("photonic/own-images");
    experiment.settings.set(kDataSource, "file");
    experiment.settings.set(kDataPath, path.string());
    begin(experiment);
  } else if (current_->system().name != "photonic") {
    show_failure(this, TR("A picture or a response table is for a photonic machine. Open one first."));
  } else if (kind == Dropped::Response) {
    if (!current_->editable(photonic::kResponse))
      return show_failure(this, TR("Stop the run before you change its response."));
    current_->edit(photonic::kResponseTable, path.string());
    current_->edit(photonic::kResponse, "measured");
  } else {
    const auto read = [this, path, trained = current_->run().experiment.settings] {
      return [this, picture = image_like_those_of(trained, path)] {
        workbench_of(find_system("photonic"))->show_picture(picture);
      };
    };
    in_background(this, read, failure_shown_on(this));
  }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  const QList<QUrl> urls = event->mimeData()->urls();
  if (!urls.empty() && urls.front().isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QList<QUrl> urls = event->mimeData()->urls();
  if (urls.size() > 1)
    return show_failure(this, TR("Drop one file at a time, or the folder that holds the trials."));
  open(urls.front().toLocalFile().toStdString());
}

void MainWindow::remember_state() const {
  QSettings kept = preferences();
  kept.setValue("window/geometry", saveGeometry());
  for (const QSplitter* splitter : findChildren<QSplitter*>(QRegularExpression("^main\\.")))
    kept.setValue("window/" + splitter->objectName(), splitter->saveState());
  const fs::path place = study_ != nullptr ? study_->results().folder : current_->file();
  const std::string& preset =
      study_ != nullptr ? study_->results().study.base.name : current_->run().experiment.name;
  const bool in_file = !place.empty() && (study_ == nullptr || !study_->untouched());
  // The example run is in no file, and is what an empty name opens.
  kept.setValue("view/name", to_qt(in_file                                  ? fs::absolute(place).string()
                                   : study_ == nullptr && current_->begun() ? ""
                                                                            : preset));
  kept.setValue("view/modes", transport_->modes->isChecked());
  kept.setValue("view/time", times_->scrubber->playing() ? -1 : times_->scrubber->position());
  kept.setValue("view/choices", workbench_->choices());
}

void MainWindow::restore_layout() {
  const QSettings kept = preferences();
  restoreGeometry(kept.value("window/geometry").toByteArray());
  for (QSplitter* splitter : findChildren<QSplitter*>(QRegularExpression("^main\\.")))
    splitter->restoreState(kept.value("window/" + splitter->objectName()).toByteArray());
}

void MainWindow::restore_view() {
  const auto take_up = [this] {
    const QSettings kept = preferences();
    if (kept.value("view/modes").toBool() && transport_->modes->isEnabled()) transport_->modes->trigger();
    workbench_->take_choices(kept.value("view/choices").toMap());
    if (const int time = kept.value("view/time", -1).toInt(); time >= 0)
      times_->scrubber->step(time - times_->scrubber->position());
  };
  const std::string name = preferences().value("view/name").toString().toStdString();
  if (name.empty()) return take_up();
  // What has been moved or deleted since leaves the example on show.
  open(name, take_up, [](const Text&) {});
}

}  // namespace reclab
