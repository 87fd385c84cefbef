#pragma once

#include <QMainWindow>

#include "app/window/document.h"

class QMenu;
class QStackedWidget;

namespace reclab {

class HeaderPanel;
class LibraryPanel;
class SettingsPanel;
class TransportBar;
class Workbench;

/// Holds the open documents, shows one of them, and routes commands to it. Give it a run before showing it.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  /// The library lists the run files in `listed_folder`.
  MainWindow(Device device, const std::filesystem::path& listed_folder);
  ~MainWindow() override;

  /// `file` is where it came from, or empty.
  void add_run(Run run, const std::filesystem::path& file);
  /// A preset, a TOML file or a run file, read in the background.
  void open(const std::string& name);
  [[nodiscard]] const Document& document() const { return *current_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void build_menus();
  void connect_panels();
  void make_current(Document& document);
  void refresh();

  void run();
  void copy_settings_to_new_run();
  void close_run();
  bool put_away(Document& document);
  void save_run_as();
  void export_view(const View& view);
  void on_data_ready(const std::filesystem::path& folder);

  Device device_;
  std::vector<std::unique_ptr<Document>> documents_;
  Document* current_ = nullptr;
  int open_generation_ = 0;
  std::map<const System*, Workbench*> workbenches_;
  Workbench* workbench_ = nullptr;

  LibraryPanel* library_;
  HeaderPanel* header_;
  QStackedWidget* stack_;
  SettingsPanel* settings_;
  TransportBar* transport_;
  QMenu* export_menu_ = nullptr;
};

}  // namespace reclab
