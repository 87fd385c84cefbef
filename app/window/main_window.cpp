#include "app/window/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QShortcut>
#include <QSlider>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QUndoGroup>
#include <utility>

#include "app/run_folder.h"
#include "app/window/background.h"
#include "app/window/dialogs.h"
#include "app/window/export_dialog.h"
#include "app/window/exporting.h"
#include "app/window/header_panel.h"
#include "app/window/library_panel.h"
#include "app/window/run_sources.h"
#include "app/window/settings_panel.h"
#include "app/window/study_page.h"
#include "app/window/time_bar.h"
#include "app/window/transport_bar.h"
#include "app/workbenches/workbench.h"
#include "core/data/image_set.h"
#include "core/data/own_data.h"
#include "core/eigenmodes/system.h"
#include "core/store/run_file.h"
#include "core/study/study_toml.h"
#include "widgets/qt_text.h"
#include "widgets/scrubber.h"

namespace reclab {

namespace fs = std::filesystem;

namespace {

QSplitter* new_splitter(const char* name, const QWidgetList& widgets, const QList<int>& widths,
                        int stretching) {
  auto* splitter = new QSplitter;
  splitter->setObjectName(name);
  for (QWidget* widget : widgets) splitter->addWidget(widget);
  splitter->setStretchFactor(stretching, 1);
  splitter->setSizes(widths);
  splitter->setChildrenCollapsible(false);
  return splitter;
}

}  // namespace

MainWindow::MainWindow(Device device, const fs::path& listed_folder)
    : device_(device),
      studies_(device),
      library_(new LibraryPanel(listed_folder)),
      header_(new HeaderPanel),
      stack_(new QStackedWidget),
      settings_(new SettingsPanel),
      transport_(new TransportBar),
      times_(new TimeBar),
      undo_(new QUndoGroup(this)),
      export_menu_(new QMenu(to_qt(TR("&Export")), this)),
      study_export_menu_(new QMenu(export_menu_->title(), this)),
      study_page_(new StudyPage(this, study_export_menu_)),
      pages_(new QStackedWidget) {
  setWindowIcon(QIcon(":/reclab.svg"));
  setAcceptDrops(true);
  auto* centre = new QWidget;
  auto* column = new QVBoxLayout(centre);
  column->setContentsMargins(4, 6, 2, 0);
  column->setSpacing(4);
  column->addWidget(header_);
  column->addWidget(stack_, 1);
  pages_->addWidget(new_splitter("main.run", {centre, settings_}, {880, 300}, 0));
  pages_->addWidget(study_page_);
  setCentralWidget(new_splitter("main.window", {library_, pages_}, {205, 1180}, 1));
  addToolBar(Qt::BottomToolBarArea, transport_);
  addToolBarBreak(Qt::BottomToolBarArea);
  addToolBar(Qt::BottomToolBarArea, times_);
  resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
  build_menus();
  connect_panels();
}

MainWindow::~MainWindow() {
  // A field that loses the focus as the window goes would still edit its document.
  undo_->setActiveStack(nullptr);
  delete takeCentralWidget();
  qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
  background_threads().waitForDone();
}

void MainWindow::connect_panels() {
  connect(library_, &LibraryPanel::name_chosen, this,
          [this](const QString& name) { open(name.toStdString()); });
  connect(library_, &LibraryPanel::document_chosen, this,
          [this](int index) { make_current(*documents_.at(index)); });
  connect(library_, &LibraryPanel::study_chosen, this,
          [this](int index) { make_current(*studies_.all().at(index)); });
  connect(&studies_, &OpenStudies::changed, this, &MainWindow::refresh);
  connect(&studies_, &OpenStudies::activity_changed, library_, &LibraryPanel::list_files);
  connect(&studies_, &OpenStudies::failed, this, failure_shown_on(this));
  connect(study_page_, &StudyPage::run_chosen, this,
          [this](const QString& file) { open(file.toStdString()); });
  connect(header_, &HeaderPanel::reading_allowed, this, [this] { current_->read_unread_path(); });
  connect(header_, &HeaderPanel::back_requested, this, [this] {
    if (StudyDocument* study = studies_.holding(current_->file())) make_current(*study);
  });
  connect(settings_, &SettingsPanel::refused, this,
          [this](const QString& message) { statusBar()->showMessage(message); });
  connect(transport_->run, &QAction::triggered, this, &MainWindow::run);
  connect(transport_->pause, &QAction::triggered, this, [this] { current_->pause(); });
  connect(transport_->step, &QAction::triggered, this, [this] { current_->step(); });
  connect(transport_->stop, &QAction::triggered, this,
          [this] { study_ != nullptr ? study_->stop() : current_->stop(); });
  connect(times_->fork, &QAction::triggered, this, [this] { fork(LaterEdits::Repeat); });
  connect(times_, &TimeBar::rewound, this,
          [this](const std::shared_ptr<const Checkpoint>& checkpoint) { current_->rewind(checkpoint); });
  connect(transport_->compare, &QAction::triggered, this, &MainWindow::compare);
  connect(transport_->modes, &QAction::triggered, this, &MainWindow::show_workbench);
  connect(times_->scrubber, &Scrubber::moved, this, [this](int time) { workbench_->set_time(time); });

  // The arrows scrub wherever the focus is, except in a text field or on another slider.
  for (const int by : {-1, 1}) {
    new QShortcut(by < 0 ? Qt::Key_Left : Qt::Key_Right, times_->scrubber, [this, by] {
      auto* slider = qobject_cast<QSlider*>(QApplication::focusWidget());
      if (slider == nullptr || times_->scrubber->isAncestorOf(slider)) return times_->scrubber->step(by);
      slider->triggerAction(by < 0 ? QSlider::SliderSingleStepSub : QSlider::SliderSingleStepAdd);
    });
  }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (study_ != nullptr) return QMainWindow::keyPressEvent(event);
  // Once a value is entered, the arrows scrub again.
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return times_->scrubber->setFocus();
  if (event->key() != Qt::Key_Space) return QMainWindow::keyPressEvent(event);
  times_->scrubber->set_playing(!times_->scrubber->playing());
}

void MainWindow::read_study(std::function<StudyResults()> read, bool start) {
  const auto work = [this, read = std::move(read), start] {
    return [this, start, results = read()] {
      if (add_study(results) && start) study_->start();
    };
  };
  in_background(this, work, failure_shown_on(this));
}

bool MainWindow::add_study(const StudyResults& results) {
  make_current(studies_.add(results));
  if (to_toml(study_->results().study) == to_toml(results.study)) return true;
  show_failure(this, TR("Another version of this study is running in %1. Stop it, and try again.")
                         .arg(results.folder.string()));
  return false;
}

void MainWindow::make_current(StudyDocument& study) {
  // A half-typed value belongs to the run that it was typed for.
  if (study_ == nullptr) times_->scrubber->setFocus();
  show_page_of(&study);
  refresh();
}

void MainWindow::show_page_of(StudyDocument* study) {
  if (study != nullptr) times_->scrubber->set_playing(false);
  if (study == nullptr && study_ != nullptr) times_->scrubber->play_for_a_while();
  study_ = study;
  pages_->setCurrentIndex(study == nullptr ? 0 : 1);
  for (QAction* action : for_runs_) action->setVisible(study == nullptr);
  times_->setVisible(study == nullptr);
  study_export_menu_->menuAction()->setVisible(study != nullptr);
  statusBar()->showMessage(to_qt(
      study == nullptr
          ? TR("← and → scrub, Space plays, the wheel zooms a plot, and a right click exports it. F1 opens "
               "the manual.")
          : TR("Click a point or a cell to open its run. Double-click an arm in the table to pick a seed.")));
  studies_.close_untouched(study);
}

void MainWindow::add_run(Run run, const fs::path& file) {
  for (const auto& held : documents_) {
    const bool same =
        held->run().id == run.id && held->run().latest->step == run.latest->step && held->file() == file;
    if (same) return make_current(*held);
  }
  Document& document = *documents_.emplace_back(std::make_unique<Document>(std::move(run), file, device_));
  connect(&document, &Document::changed, this, &MainWindow::refresh);
  connect(&document, &Document::failed, this, failure_shown_on(this));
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
  times_->scrubber->setFocus();
  current_ = &document;

  times_->training->set_playing(false);
  show_page_of(nullptr);
  // A preset, or a study's run, that was only looked at holds no work.
  std::erase_if(documents_, [this](const auto& held) {
    return held.get() != current_ &&
           (held->untouched() || (held->as_opened() && studies_.holding(held->file()) != nullptr));
  });
  transport_->modes->setChecked(false);
  show_workbench();
}

Workbench* MainWindow::workbench_of(const System& system) {
  Workbench*& made = workbenches_[&system];
  if (made != nullptr) return made;
  made = make_workbench(system);
  stack_->addWidget(made);
  connect(made, &Workbench::export_requested, this, &MainWindow::export_view);
  connect(made, &Workbench::edit_requested, this,
          [this](const Parameter* parameter, const Value& value) { current_->edit(*parameter, value); });
  connect(made, &Workbench::run_requested, this, &MainWindow::add_made_run);
  connect(made, &Workbench::refused, settings_, &SettingsPanel::refused);
  connect(made, &Workbench::play_requested, this, [this] { times_->scrubber->play_for_a_while(); });
  connect(made, &Workbench::pause_requested, this, [this] { times_->scrubber->set_playing(false); });
  connect(made, &Workbench::rewind_requested, this, [this] { times_->scrubber->set_position(0); });
  return made;
}

void MainWindow::show_workbench() {
  const System& of_modes = eigenmodes::system();
  const bool analysing = transport_->modes->isChecked();
  transport_->modes->setEnabled(&current_->system() != &of_modes);
  Workbench* const before =
      std::exchange(workbench_, workbench_of(analysing ? of_modes : current_->system()));
  // It takes up its document before it comes into view, so that it never draws the one before.
  const int position = times_->scrubber->position();
  refresh();
  if (workbench_ != before) {
    stack_->setCurrentWidget(workbench_);
    times_->scrubber->set_caption(
        [workbench = workbench_](int time) { return to_qt(workbench->time_caption(time)); });
  }
  list_exports(*export_menu_, workbench_->system(), current_->settings(),
               [this](const View& view) { export_view(&view, {}, false); });
  // Turning from a study's page hands the focus to the first field.
  times_->scrubber->setFocus();
  const std::optional<int> rest = workbench_->resting_time();
  if (workbench_ == before && !rest) return;
  // The modes are those at the scrubber, where it counts the same steps.
  const bool same_steps = analysing && before->last_time() == workbench_->last_time() + 1 && position > 0;
  times_->scrubber->set_position(same_steps ? position : rest.value_or(1));
  workbench_->set_time(times_->scrubber->position());
  rest ? times_->scrubber->set_playing(false) : times_->scrubber->play_for_a_while();
}

void MainWindow::add_made_run(const std::function<Run()>& make) {
  statusBar()->showMessage(to_qt(TR("Making the new run…")));
  const auto work = [this, make] {
    const Run run = make();
    const fs::path file = run.status == Status::Finished ? fresh_run_path(run) : fs::path();
    if (!file.empty()) save_run(run, file, Overwrite::Refuse);
    return [this, run, file] {
      add_run(run, file);
      if (file.empty()) return current_->start();
      statusBar()->showMessage(to_qt(TR("Saved %1").arg(file.string())));
      library_->list_files();
    };
  };
  in_background(this, work, [this](const Text& message) {
    statusBar()->clearMessage();
    show_failure(this, message);
  });
}

void MainWindow::refresh() {
  library_->show_documents(documents_, study_ == nullptr ? current_ : nullptr);
  library_->show_studies(studies_.all(), study_);
  if (study_ != nullptr) {
    setWindowTitle(to_qt(TR("%1 – Recurrence Lab").arg(study_->results().study.base.name)));
    study_page_->show_study(*study_);
    transport_->show_study(*study_);
    return;
  }
  undo_->addStack(current_->edits());
  undo_->setActiveStack(current_->edits());
  const fs::path& file = current_->file();
  setWindowTitle(to_qt(TR("%1 – Recurrence Lab")
                           .arg(file.empty() ? current_->run().experiment.name : file.filename().string())));
  const StudyDocument* origin = studies_.holding(current_->file());
  header_->show_role_in_study(origin != nullptr ? origin->role_of(file) : Text());
  header_->show_document(*current_, workbench_->equation(current_->settings()));
  workbench_->show_document(*current_);
  times_->scrubber->set_last(workbench_->last_time());
  times_->scrubber->set_speed(workbench_->times_per_second(), frames_per_second(current_->moving()));
  share_->setEnabled(reads_own_data(current_->run().shown_settings()) ||
                     reads_own_data(current_->run().experiment.settings));
  settings_->show_document(*current_);
  transport_->show_document(*current_);
  times_->show_document(*current_);
}

void MainWindow::run() {
  if (study_ != nullptr) return study_->start();
  // A value that is still being typed counts.
  times_->scrubber->setFocus();
  if (current_->is_rewound()) return fork(LaterEdits::Repeat);
  if (current_->run().status == Status::Finished) copy_settings_to_new_run();
  current_->start();
}

void MainWindow::fork(LaterEdits later) {
  times_->scrubber->setFocus();
  const Run child = current_->fork(later);
  current_->rewind(nullptr);
  add_run(child, {});
  current_->start();
  statusBar()->showMessage(to_qt(TR("Run %1 goes on from step %2 of run %3. Ctrl+K compares them.")
                                     .arg(child.short_id())
                                     .arg(child.fork_step)
                                     .arg(child.parent.substr(0, 4))));
}

Experiment MainWindow::experiment_on_show() const {
  Experiment experiment = current_->run().experiment;
  experiment.settings = current_->settings();
  unbind(experiment.settings);
  return experiment;
}

void MainWindow::copy_settings_to_new_run() {
  add_run(new_run(current_->system(), experiment_on_show(), current_->run().seed), {});
}

void MainWindow::compare() {
  times_->scrubber->setFocus();
  read_study(
      [experiment = experiment_on_show()] {
        return study_in_default_folder(compare_with_baselines(experiment));
      },
      true);
}

void MainWindow::close_study() {
  studies_.close(*study_);
  make_current(*current_);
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
  if (!event->isAccepted()) return;
  remember_state();
  studies_.stop_all();
}

void MainWindow::export_view(const View* view, const std::vector<Framing>& framings, bool adds) {
  // The figure is of the moment at which it was asked for, although the frames play on behind the dialog.
  Source source = current_->source();
  source.scene.cursor = workbench_->view_cursor();
  ExportDialog::of(this).take(as_framed({view->name, {source}}, framings),
                              file_stem(*source.scene.run) + "-" + view->name, adds);
}

}  // namespace reclab
