// The main window's menus, and the commands that only they have.

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>
#include <QStatusBar>
#include <QUndoGroup>
#include "app/command_text.h"
#include "app/run_folder.h"
#include "app/window/background.h"
#include "app/window/dialogs.h"
#include "app/window/header_panel.h"
#include "app/window/library_panel.h"
#include "app/window/main_window.h"
#include "app/window/manual.h"
#include "app/window/preferences.h"
#include "app/window/run_browser.h"
#include "app/window/run_sources.h"
#include "app/window/time_bar.h"
#include "app/window/transport_bar.h"
#include "app/workbenches/workbench.h"
#include "core/data/idx_catalogue.h"
#include "core/data/own_data.h"
#include "core/files/files.h"
#include "core/forecast/parameters.h"
#include "widgets/qt_text.h"
#include "widgets/scrubber.h"

namespace reclab {

namespace {

namespace fs = std::filesystem;

template <class Command>
QAction* add(QMenu* menu, const char* name, const Text& label, const QKeySequence& key,
             const Command& command) {
  QAction* action = menu->addAction(to_qt(label), key, menu, command);
  action->setObjectName(name);
  return action;
}

QStringList run_filter() { return {to_qt(TR("HDF5 run (*.h5)"))}; }

}  // namespace

void MainWindow::build_menus() {
  const auto menu = [this](const Text& title) { return menuBar()->addMenu(to_qt(title)); };
  fill_file_menu(menu(TR("&File")));
  fill_edit_menu(menu(TR("&Edit")));
  fill_view_menu(menu(TR("&View")));
  fill_training_menu(menu(TR("&Training")));
  for_runs_ << menuBar()->addMenu(export_menu_);
  menuBar()->addMenu(study_export_menu_);
  fill_data_menu(menu(TR("&Data")));
  QMenu* help = menu(TR("&Help"));
  add(help, "help", TR("&Manual for this workbench"), QKeySequence::HelpContents, [this] {
    Manual::show_page(this, study_ != nullptr                           ? "studies"
                            : forecast::forecasts(current_->settings()) ? "forecasts"
                                                                        : workbench_->system().name);
  });
  add(help, "guide", TR("A short &tour"), {}, [this] { Manual::show_page(this, "guide"); });
  add(help, "keys", TR("The window and its &keys"), {}, [this] { Manual::show_page(this, "window"); });
  add(help, "about", TR("&About"), {}, [this] {
    const Text about =
        TR("Recurrence Lab %1\n\nTrain, steer and test recurrent dynamical systems.\nFree software under the "
           "GNU GPL, version 3 or later.");
    QMessageBox::about(this, "Recurrence Lab",
                       to_qt(TR("%1\n\n%2")
                                 .arg(about.arg(RECLAB_VERSION))
                                 .arg(TR("The German and Chinese words are machine-translated."))));
  });
}

void MainWindow::fill_file_menu(QMenu* menu) {
  for_runs_ << add(menu, "new", TR("&New run from these settings"), QKeySequence::New,
                   [this] { copy_settings_to_new_run(); });
  add(menu, "open", TR("&Open…"), QKeySequence::Open,
      [this] { ask_file_to_open(this, [this](const fs::path& path) { open(path.string()); }); });
  QMenu* recent = menu->addMenu(to_qt(TR("Open &recent")));
  recent->setObjectName("recent");
  connect(menu, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    for (const QString& file : recent_files())
      recent->addAction(QString(file).replace('&', "&&"), this, [this, file] { open(file.toStdString()); });
    recent->setEnabled(!recent->isEmpty());
  });
  add(menu, "open_study", TR("Open a study's &folder…"), {}, [this] {
    ask_folder(this, TR("A study's folder"), [this](const fs::path& path) {
      read_study([path] { return study_named(path.string()); }, false);
    });
  });
  add(menu, "browse", TR("&Browse and compare runs…"), Qt::CTRL | Qt::Key_B, [this] { browser().browse(); });
  menu->addSeparator();
  for_runs_ << add(menu, "save", TR("&Save run as…"), QKeySequence::Save, [this] {
    ask_file_to_write(this, TR("Save the run"), file_stem(current_->run()), run_filter(),
                      [this](const fs::path& path) {
                        current_->save_as(path);
                        remember_file(path);
                      });
  });
  share_ = add(menu, "share", TR("Save a copy &without my data…"), {}, [this] {
    ask_file_to_write(this, TR("Save a copy without the excerpt"), file_stem(current_->run()), run_filter(),
                      [this](const fs::path& path) { current_->save_without_excerpt(path); });
  });
  for_runs_ << share_
            << add(menu, "save_preset", TR("Save these settings as a &preset…"),
                   Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { save_preset(); });
  menu->addSeparator();
  add(menu, "close", TR("&Close"), Qt::CTRL | Qt::Key_W,
      [this] { study_ != nullptr ? close_study() : close_run(); });
  add(menu, "quit", TR("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::fill_edit_menu(QMenu* menu) {
  QAction* undo = undo_->createUndoAction(this, to_qt(TR("&Undo")));
  QAction* redo = undo_->createRedoAction(this, to_qt(TR("&Redo")));
  undo->setObjectName("undo");
  redo->setObjectName("redo");
  undo->setShortcuts(QKeySequence::Undo);
  redo->setShortcuts(QKeySequence::Redo);
  menu->addActions({undo, redo});
  menu->addSeparator();
  add(menu, "copy_command", TR("Copy the &command line"), Qt::CTRL | Qt::Key_L, [this] {
    const std::string command = command_for(experiment_on_show(), current_->run().seed);
    QApplication::clipboard()->setText(to_qt(command));
    const bool edited = !current_->run().journal.empty();
    statusBar()->showMessage(to_qt((edited ? TR("Copied, with these settings from the first step on; reclab "
                                                "replay repeats the live edits: %1")
                                           : TR("Copied: %1"))
                                       .arg(command)));
  });
  for_runs_ << menu->menuAction();
}

void MainWindow::fill_view_menu(QMenu* menu) {
  QAction* dark = add(menu, "dark", TR("&Dark theme"), Qt::CTRL | Qt::Key_T, [this](bool on) {
    prefer_theme(on ? Theme::Dark : Theme::Light);
    refresh();
  });
  dark->setCheckable(true);
  dark->setChecked(preferred_theme() == Theme::Dark);
  QMenu* languages = menu->addMenu(to_qt(TR("&Language")));
  auto* group = new QActionGroup(languages);
  // Each in its own words, for those who cannot read the present one.
  for (const auto& [code, name] : {std::pair("en", "English"),
                                   {"de", "Deutsch (maschinell übersetzt)"},
                                   {"zh_CN", "简体中文（机器翻译）"}}) {
    QAction* action = group->addAction(add(languages, code, Text::verbatim(name), {}, [this, code = code] {
      preferences().setValue("language", code);
      statusBar()->showMessage(to_qt(TR("The language changes at the next start.")));
    }));
    action->setCheckable(true);
    action->setChecked(preferred_language() == code);
  }
  menu->addSeparator();
  add(menu, "focus_library", TR("Go to the p&resets"), Qt::CTRL | Qt::Key_1,
      [this] { library_->setFocus(); });
  for_runs_ << add(menu, "focus_views", TR("Go to the &figures"), Qt::CTRL | Qt::Key_2,
                   [this] { focus_first_in(workbench_); })
            << add(menu, "focus_settings", TR("Go to the &parameters"), Qt::CTRL | Qt::Key_3,
                   [this] { focus_first_in(pages_->widget(0)->findChild<QWidget*>("settings")); });
}

void MainWindow::focus_first_in(QWidget* part) {
  for (QWidget* next = nextInFocusChain(); next != this; next = next->nextInFocusChain()) {
    if (part->isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
        (next->focusPolicy() & Qt::TabFocus) != 0)
      return next->setFocus(Qt::ShortcutFocusReason);
  }
}

void MainWindow::fill_training_menu(QMenu* menu) {
  menu->addActions({transport_->run, transport_->pause, transport_->step, transport_->stop});
  menu->addSeparator();
  for_runs_ << add(menu, "earlier", TR("&Earlier checkpoint"), Qt::CTRL | Qt::Key_Left, [this] {
    times_->training->step(-1);
  }) << add(menu, "later", TR("&Later checkpoint"), Qt::CTRL | Qt::Key_Right, [this] {
    times_->training->step(1);
  }) << times_->fork;
  menu->addAction(times_->fork);
  for_runs_ << add(menu, "fork_afresh", TR("Fork &without the later edits"), Qt::SHIFT | Qt::Key_F4,
                   [this] { fork(LaterEdits::Drop); });
  connect(times_->fork, &QAction::enabledChanged, for_runs_.back(), &QAction::setEnabled);
  for_runs_ << add(menu, "compare_open", TR("Compare the &open runs"), Qt::CTRL | Qt::Key_K,
                   [this] { compare_open_runs(); });
  menu->addSeparator();
  menu->addActions({transport_->compare, transport_->modes});
}

void MainWindow::fill_data_menu(QMenu* menu) {
  const PathHandler open_path = [this](const fs::path& path) { open(path.string()); };
  add(menu, "open_data", TR("Open a &series, IDX file or picture…"), Qt::CTRL | Qt::Key_D,
      [=, this] { ask_data_to_open(this, open_path); });
  add(menu, "open_data_folder", TR("Open a &folder of trials or of classes…"), {}, [=, this] {
    ask_folder(this, TR("A folder of trials, or with a subfolder for each class"), open_path);
  });
  menu->addSeparator();
  const PathHandler ready = [this](const fs::path& folder) { on_data_ready(folder); };
  for (const IdxDataSet& set : idx_catalogue()) {
    add(menu, "", TR("Download %1").arg(set.title), {},
        [=, this] { download_with_progress(this, set.source, ready); });
    add(menu, "", TR("Import %1 from a folder…").arg(set.title), {},
        [=, this] { ask_folder_and_import(this, set.source, ready); });
  }
  connect(header_, &HeaderPanel::download_requested, this,
          [=, this] { download_with_progress(this, current_->settings().word(kDataSource), ready); });
  connect(header_, &HeaderPanel::import_requested, this,
          [=, this] { ask_folder_and_import(this, current_->settings().word(kDataSource), ready); });
}

void MainWindow::on_data_ready(const fs::path& folder) {
  statusBar()->showMessage(to_qt(TR("The data is verified and ready in %1").arg(folder.string())));
  // A folder that did not work would hide the new copy.
  if (!current_->data_problem().empty() && reads_published_images(current_->settings()))
    current_->edit(kDataPath, std::string());
  for (const auto& document : documents_) document->look_for_data();
}

void MainWindow::save_preset() {
  std::error_code reported_on_writing;
  fs::create_directories(presets_folder(), reported_on_writing);
  const auto save = [this, experiment = experiment_on_show()](const fs::path& path) {
    const auto write = [this, preset = experiment, path]() mutable {
      preset.name = preset.title = path.stem().string();
      write_file(path, to_toml(preset), Overwrite::Allow);
      return [this, path] {
        statusBar()->showMessage(to_qt(TR("Saved %1").arg(path.string())));
        remember_file(path);
        library_->list_files();
      };
    };
    in_background(this, write, failure_shown_on(this));
  };
  ask_file_to_write(this, TR("Save these settings as a preset"),
                    (presets_folder() / file_stem(current_->run())).string(), {to_qt(TR("Preset (*.toml)"))},
                    save);
}

RunBrowser& MainWindow::browser() {
  if (browser_ != nullptr) return *browser_;
  browser_ = new RunBrowser(this, library_->folder(), [this] {
    std::vector<Document*> open;
    for (const auto& document : documents_) {
      if (!document->untouched() || !document->file().empty()) open.push_back(document.get());
    }
    return open;
  });
  connect(browser_, &RunBrowser::document_chosen, this,
          [this](Document* document) { make_current(*document); });
  connect(browser_, &RunBrowser::file_labelled, library_, &LibraryPanel::list_files);
  connect(browser_, &RunBrowser::file_chosen, this,
          [this](const QString& file) { open(file.toStdString()); });
  return *browser_;
}

void MainWindow::compare_open_runs() {
  constexpr size_t kMost = 4;
  std::vector<Source> sources;
  for (const auto& document : documents_) {
    const bool is_example = document->as_opened() && document->file().empty() && document.get() != current_;
    if (document->begun() && document->system().name == current_->system().name && !is_example)

      sources.push_back(document->source());
  }
  if (sources.size() < 2 || sources.size() > kMost) return browser().browse();
  browser().compare(sources);
}

}  // namespace reclab
