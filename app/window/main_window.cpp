#include "app/window/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QShortcut>
#include <QSlider>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

#include "app/run_folder.h"
#include "app/window/background.h"
#include "app/window/dialogs.h"
#include "app/window/header_panel.h"
#include "app/window/library_panel.h"
#include "app/window/run_sources.h"
#include "app/window/settings_panel.h"
#include "app/window/transport_bar.h"
#include "app/workbenches/workbench.h"
#include "core/data/idx_catalogue.h"
#include "core/data/image_set.h"
#include "widgets/figure_export.h"
#include "widgets/qt_text.h"
#include "widgets/scrubber.h"

namespace reclab {

namespace fs = std::filesystem;

MainWindow::MainWindow(Device device, const fs::path& listed_folder)
    : device_(device),
      library_(new LibraryPanel(listed_folder)),
      header_(new HeaderPanel),
      stack_(new QStackedWidget),
      settings_(new SettingsPanel),
      transport_(new TransportBar) {
  setWindowIcon(QIcon(":/reclab.svg"));
  auto* centre = new QWidget;
  auto* column = new QVBoxLayout(centre);
  column->setContentsMargins(4, 6, 2, 0);
  column->setSpacing(4);
  column->addWidget(header_);
  column->addWidget(stack_, 1);
  auto* splitter = new QSplitter;
  splitter->addWidget(library_);
  splitter->addWidget(centre);
  splitter->addWidget(settings_);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({175, 880, 300});
  splitter->setChildrenCollapsible(false);
  setCentralWidget(splitter);
  addToolBar(Qt::BottomToolBarArea, transport_);
  statusBar()->showMessage(
      to_qt(TR("← and → scrub, Space plays, and a right click on a figure exports it.")));
  resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
  build_menus();
  connect_panels();
}

MainWindow::~MainWindow() {
  // A field that loses the focus as the window goes would still edit its document.
  delete takeCentralWidget();
  qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
  background_threads().waitForDone();
}

void MainWindow::build_menus() {
  const auto add = [this](QMenu* menu, const char* name, const Text& label, const QKeySequence& key,
                          const auto& command) {
    menu->addAction(to_qt(label), key, this, command)->setObjectName(name);
  };
  QMenu* file = menuBar()->addMenu(to_qt(TR("&File")));
  add(file, "new", TR("&New run from these settings"), QKeySequence::New,
      &MainWindow::copy_settings_to_new_run);
  add(file, "open", TR("&Open…"), QKeySequence::Open,
      [this] { ask_file_to_open(this, [this](const fs::path& path) { open(path.string()); }); });
  add(file, "save", TR("&Save run as…"), QKeySequence::Save, &MainWindow::save_run_as);
  add(file, "close", TR("&Close run"), Qt::CTRL | Qt::Key_W, &MainWindow::close_run);
  file->addSeparator();
  add(file, "quit", TR("&Quit"), Qt::CTRL | Qt::Key_Q, &QWidget::close);

  menuBar()
      ->addMenu(to_qt(TR("&Training")))
      ->addActions({transport_->run, transport_->pause, transport_->step, transport_->stop});
  export_menu_ = menuBar()->addMenu(to_qt(TR("&Export")));

  QMenu* data = menuBar()->addMenu(to_qt(TR("&Data")));
  const PathHandler ready = [this](const fs::path& folder) { on_data_ready(folder); };
  for (const IdxDataSet& set : idx_catalogue()) {
    add(data, "", TR("Download %1").arg(set.title), {},
        [=, this] { download_with_progress(this, set.source, ready); });
    add(data, "", TR("Import %1 from a folder…").arg(set.title), {},
        [=, this] { ask_folder_and_import(this, set.source, ready); });
  }
  connect(header_, &HeaderPanel::download_requested, this,
          [=, this] { download_with_progress(this, current_->settings().word(kDataSource), ready); });
  connect(header_, &HeaderPanel::import_requested, this,
          [=, this] { ask_folder_and_import(this, current_->settings().word(kDataSource), ready); });

  add(menuBar()->addMenu(to_qt(TR("&Help"))), "about", TR("&About"), {}, [this] {
    const Text about =
        TR("Recurrence Lab %1\n\nTrain, steer and test recurrent dynamical systems.\nFree software under the "
           "GNU GPL, version 3 or later.");
    QMessageBox::about(this, "Recurrence Lab", to_qt(about.arg(RECLAB_VERSION)));
  });
}

void MainWindow::connect_panels() {
  connect(library_, &LibraryPanel::name_chosen, this,
          [this](const QString& name) { open(name.toStdString()); });
  connect(library_, &LibraryPanel::document_chosen, this,
          [this](int index) { make_current(*documents_.at(index)); });
  connect(settings_, &SettingsPanel::refused, this,
          [this](const QString& message) { statusBar()->showMessage(message); });
  connect(transport_->run, &QAction::triggered, this, &MainWindow::run);
  connect(transport_->pause, &QAction::triggered, this, [this] { current_->pause(); });
  connect(transport_->step, &QAction::triggered, this, [this] { current_->step(); });
  connect(transport_->stop, &QAction::triggered, this, [this] { current_->stop(); });
  connect(transport_->scrubber, &Scrubber::moved, this, [this](int time) { workbench_->set_time(time); });

  // The arrows scrub wherever the focus is, except in a text field or on another slider.
  for (const int by : {-1, 1}) {
    new QShortcut(by < 0 ? Qt::Key_Left : Qt::Key_Right, this, [this, by] {
      auto* slider = qobject_cast<QSlider*>(QApplication::focusWidget());
      if (slider == nullptr || !settings_->isAncestorOf(slider)) return transport_->scrubber->step(by);
      slider->triggerAction(by < 0 ? QSlider::SliderSingleStepSub : QSlider::SliderSingleStepAdd);
    });
  }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  // Once a value is entered, the arrows scrub again.
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
    return transport_->scrubber->setFocus();
  if (event->key() != Qt::Key_Space) return QMainWindow::keyPressEvent(event);
  transport_->scrubber->set_playing(!transport_->scrubber->playing());
}

void MainWindow::open(const std::string& name) {
  const fs::path file = is_run_or_folder(name) ? name : "";
  in_background(
      this,
      [this, name, file, generation = ++open_generation_] {
        return [this, file, generation, run = run_named(name)] {
          if (generation == open_generation_) add_run(run, file);
        };
      },
      [this](const Text& message) { show_failure(this, message); });
}

void MainWindow::add_run(Run run, const fs::path& file) {
  for (const auto& held : documents_) {
    const bool same =
        held->run().id == run.id && held->run().latest->step == run.latest->step && held->file() == file;
    if (same) return make_current(*held);
  }
  Document& document = *documents_.emplace_back(std::make_unique<Document>(std::move(run), file, device_));
  connect(&document, &Document::changed, this, &MainWindow::refresh);
  connect(&document, &Document::failed, this, [this](const Text& message) { show_failure(this, message); });
  connect(&document, &Document::saved, this, [this, &document](const QString& path) {
    for (const auto& other : documents_) {
      if (other.get() != &document) other->release(path.toStdString());
    }
    statusBar()->showMessage(to_qt(TR("Saved %1").arg(path.toStdString())));
    library_->list_files();
    refresh();
  });
  make_current(document);
}

void MainWindow::make_current(Document& document) {
  // A half-typed value belongs to the document that it was typed for.
  transport_->scrubber->setFocus();
  current_ = &document;
  const System& system = document.system();
  if (!workbenches_.contains(&system)) {
    Workbench* made = workbenches_[&system] = make_workbench(system);
    stack_->addWidget(made);
    connect(made, &Workbench::export_requested, this, [this](const View* view) { export_view(*view); });
    connect(made, &Workbench::play_requested, this, [this] { transport_->scrubber->set_playing(true); });
    connect(made, &Workbench::rewind_requested, this, [this] { transport_->scrubber->set_position(0); });
  }
  const bool other_system = workbench_ != workbenches_[&system];
  if (other_system) {
    workbench_ = workbenches_[&system];
    stack_->setCurrentWidget(workbench_);

    transport_->scrubber->set_caption(
        [workbench = workbench_](int time) { return to_qt(workbench->time_caption(time)); });

    export_menu_->clear();
    for (const View& view : system.views) {
      QAction* action = export_menu_->addAction(to_qt(TR("%1…").arg(view.title)), this,
                                                [this, &view] { export_view(view); });
      action->setObjectName("export." + to_qt(view.name));
    }
    export_menu_->actions().front()->setShortcut(Qt::CTRL | Qt::Key_E);
  }
  // A preset that was only looked at holds no work.
  std::erase_if(documents_, [this](const auto& held) { return held.get() != current_ && held->untouched(); });
  refresh();
  if (!other_system) return;
  transport_->scrubber->set_position(1);
  workbench_->set_time(transport_->scrubber->position());
  transport_->scrubber->set_playing(true);
}

void MainWindow::refresh() {
  const fs::path& file = current_->file();
  setWindowTitle(to_qt(TR("%1 – Recurrence Lab")
                           .arg(file.empty() ? current_->run().experiment.name : file.filename().string())));
  library_->show_documents(documents_, *current_);
  header_->show_document(*current_, workbench_->equation(current_->settings()));
  workbench_->show_document(*current_);
  transport_->scrubber->set_last(workbench_->last_time());
  transport_->scrubber->set_speed(workbench_->times_per_second());
  settings_->show_document(*current_);
  transport_->show_document(*current_);
}

void MainWindow::run() {
  // A value that is still being typed counts.
  transport_->scrubber->setFocus();
  if (current_->run().status == Status::Finished) copy_settings_to_new_run();
  current_->start();
}

void MainWindow::copy_settings_to_new_run() {
  Experiment experiment = current_->run().experiment;
  experiment.settings = current_->settings();
  add_run(new_run(current_->system(), experiment, current_->run().seed), {});
}

bool MainWindow::put_away(Document& document) {
  try {
    document.put_away();
    return true;
  } catch (const std::exception& error) {
    make_current(document);
    QMessageBox box(QMessageBox::Warning, "Recurrence Lab", {}, QMessageBox::Discard | QMessageBox::Cancel,
                    this);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        to_qt(TR("%1\n\nCancel, and save the run somewhere else, or discard it.").arg(message_of(error))));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
  }
}

void MainWindow::close_run() {
  if (!put_away(*current_)) return;
  const auto place = std::ranges::find(documents_, current_, &std::unique_ptr<Document>::get);
  const std::unique_ptr<Document> closed = std::move(*place);
  documents_.erase(place);
  if (documents_.empty()) return add_run(example_run(), {});
  make_current(*documents_.back());
}

void MainWindow::closeEvent(QCloseEvent* event) {
  std::vector<QPointer<Document>> all;
  all.reserve(documents_.size());
  for (const auto& document : documents_) all.emplace_back(document.get());
  event->setAccepted(std::ranges::all_of(
      all, [this](Document* document) { return document == nullptr || put_away(*document); }));
}

void MainWindow::save_run_as() {
  ask_file_to_write(this, TR("Save the run"), file_stem(current_->run()), {to_qt(TR("HDF5 run (*.h5)"))},
                    [this](const fs::path& path) { current_->save_as(path); });
}

void MainWindow::export_view(const View& view) {
  // The figure is of the moment at which it was asked for, although the frames play on behind the dialog.
  const Scene scene{current_->progress().run, current_->settings(), workbench_->cursor()};
  const auto failed = [this](const Text& message) { show_failure(this, message); };
  const auto write = [this, failed](const Figure& figure, const fs::path& path) {
    const auto finish = [this, path, bytes = prepare_export(figure, path)] {
      write_file(path, bytes(), Overwrite::Allow);
      return [this, path] { statusBar()->showMessage(to_qt(TR("Exported %1").arg(path.string()))); };
    };
    in_background(this, finish, failed);
  };
  const auto draw = [=, this, &view](const fs::path& path) {
    const auto compute = [=, &view] {
      require_figure_format(path);
      return [write, path, figure = view.draw(scene)] { write(figure, path); };
    };
    in_background(this, compute, failed);
  };
  ask_file_to_write(this, TR("Export: %1").arg(view.title), file_stem(*scene.run) + "-" + view.name,
                    {"PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)", "CSV (*.csv)", "JSON (*.json)"}, draw);
}

void MainWindow::on_data_ready(const fs::path& folder) {
  statusBar()->showMessage(to_qt(TR("The data is verified and ready in %1").arg(folder.string())));
  // A folder that did not work would hide the new copy.
  if (!current_->data_problem().empty()) current_->edit(kDataPath, std::string());
  for (const auto& document : documents_) document->look_for_data();
}

}  // namespace reclab
