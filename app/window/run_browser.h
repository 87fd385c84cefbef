#pragma once

#include <QDateTime>
#include <QDialog>
#include <QTimer>
#include "app/figures/sheet.h"
#include "app/window/latest_job.h"

class QLineEdit;
class QMainWindow;
class QPushButton;
class QSortFilterProxyModel;
class QStandardItem;
class QStandardItemModel;
class QTabWidget;
class QTableView;

namespace reclab {

class ComparePage;

/// Every open run and every run in a folder, to be sorted, filtered, named, opened and compared.
class RunBrowser : public QDialog {
  Q_OBJECT

 public:
  /// A run that is open, and the file that it is kept in, if any.
  struct Open {
    Source source;
    std::filesystem::path file;
  };

  RunBrowser(QMainWindow* window, std::filesystem::path folder, std::function<std::vector<Open>()> open_runs);

  /// Lists the runs again, and comes to the front.
  void browse();
  void compare(std::vector<Source> sources);

 Q_SIGNALS:
  void chosen(const QString& id, const QString& file);
  void open_run_labelled(const QString& id, const QString& name, const QString& notes);

 private:
  struct Entry {
    std::shared_ptr<const Run> run;  ///< Only a summary, unless it is open.
    std::filesystem::path file;
    QDateTime when;
    bool is_open = false;
  };

  QWidget* list_page();
  void show_entries(std::vector<Entry> entries);
  [[nodiscard]] std::vector<Entry> selected() const;
  [[nodiscard]] std::vector<Source> open_sources() const;
  void label(const QStandardItem* edited);
  void open_selected();
  void compare_selected();

  std::filesystem::path folder_;
  std::function<std::vector<Open>()> open_runs_;
  std::vector<Entry> entries_;
  LatestJob listing_;
  QThreadPool writer_;
  QTimer following_;
  QStandardItemModel* model_;
  QSortFilterProxyModel* sorted_;
  QTableView* table_;
  QTabWidget* tabs_;
  ComparePage* comparison_;
};

}  // namespace reclab
