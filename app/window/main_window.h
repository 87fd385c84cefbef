#pragma once

#include <QMainWindow>

#include "app/window/document.h"
#include "app/window/dropped.h"
#include "app/window/open_studies.h"

class QMenu;
class QStackedWidget;
class QUndoGroup;

namespace reclab {

class HeaderPanel;
class LibraryPanel;
class RunBrowser;
class SettingsPanel;
class StudyPage;
class TimeBar;
class TransportBar;
class Workbench;

/// Holds the open runs and studies, shows one of them, and routes commands to it. Give it a run before
/// showing it.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  /// The library lists the run files in `listed_folder`.
  MainWindow(Device device, const std::filesystem::path& listed_folder);
  ~MainWindow() override;

  /// `file` is where it came from, or empty.
  void add_run(Run run, const std::filesystem::path& file);
  /// False, after saying so, if another version of it is running in its folder.
  bool add_study(const StudyResults& results);
  /// A preset, a TOML file, a run file, a study's folder or the user's data, read in the background.
  void open(const std::string& name);
  /// Both as they were when a window was last closed.
  void restore_layout();
  void restore_view();

  [[nodiscard]] const Document& document() const { return *current_; }
  /// Null while a run is on show.
  [[nodiscard]] const StudyDocument* study() const { return study_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  // main_window_menus.cpp
  void build_menus();
  void fill_file_menu(QMenu* menu);
  void fill_edit_menu(QMenu* menu);
  void fill_view_menu(QMenu* menu);
  void fill_training_menu(QMenu* menu);
  void fill_data_menu(QMenu* menu);
  void focus_first_in(QWidget* part);
  void on_data_ready(const std::filesystem::path& folder);
  void save_preset();
  RunBrowser& browser();
  void compare_open_runs();

  // main_window_opening.cpp
  void open(const std::string& name, const std::function<void()>& then,
            const std::function<void(const Text&)>& failed);
  void open_data(Dropped kind, const std::filesystem::path& path);
  void remember_state() const;

  void connect_panels();
  void make_current(Document& document);
  void make_current(StudyDocument& study);
  Workbench* workbench_of(const System& system);
  /// The current document's own, or that of the modes while they are being analysed.
  void show_workbench();
  void add_made_run(const std::function<Run()>& make);
  /// Null for the runs' page.
  void show_page_of(StudyDocument* study);
  void refresh();
  void read_study(std::function<StudyResults()> read, bool start);

  void run();
  void fork(LaterEdits later);
  [[nodiscard]] Experiment experiment_on_show() const;
  void copy_settings_to_new_run();
  void compare();
  void close_run();
  void close_study();
  bool put_away(Document& document);
  void export_view(const View* view, const std::vector<Framing>& framings, bool adds);

  Device device_;
  std::vector<std::unique_ptr<Document>> documents_;
  Document* current_ = nullptr;
  OpenStudies studies_;
  StudyDocument* study_ = nullptr;  ///< When it is set, it is on show in place of current_.
  int open_generation_ = 0;
  std::map<const System*, Workbench*> workbenches_;
  Workbench* workbench_ = nullptr;

  LibraryPanel* library_;
  HeaderPanel* header_;
  QStackedWidget* stack_;
  SettingsPanel* settings_;
  TransportBar* transport_;
  TimeBar* times_;
  QUndoGroup* undo_;
  RunBrowser* browser_ = nullptr;
  QMenu* export_menu_;
  QMenu* study_export_menu_;
  StudyPage* study_page_;
  QStackedWidget* pages_;
  QAction* share_ = nullptr;
  QList<QAction*> for_runs_;
};

}  // namespace reclab
