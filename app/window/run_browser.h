#pragma once

#include <QDateTime>
#include <QDialog>
#include <QPointer>
#include <QTimer>
#include "app/figures/sheet.h"
#include "app/window/document.h"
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
  RunBrowser(QMainWindow* window, std::filesystem::path folder,
             std::function<std::vector<Document*>()> open_runs);

  /// Lists the runs again, and comes to the front.
  void browse();
  void compare(std::vector<Source> sources);

 Q_SIGNALS:
  void file_chosen(const QString& file);
  void file_labelled();

  void document_chosen(reclab::Document* document);

 private:
  struct Entry {
    std::shared_ptr<const Run> run;  ///< Only a summary, unless it is open.
    std::filesystem::path file;
    QDateTime when;
    QPointer<Document> document;  ///< Null unless it was open, and still is.
    bool is_open = false;
  };

  QWidget* list_page();
  void show_entries(std::vector<Entry> entries);
  [[nodiscard]] std::vector<Entry> selected() const;
  /// The cells that change as a run trains.
  void show_progress(int row);
  void follow_open_runs();

  /// It may have been opened, or closed, since it was listed.
  [[nodiscard]] Document* document_of(const Entry& entry) const;

  void label(const QStandardItem* edited);
  void open_selected();
  void compare_selected();

  std::filesystem::path folder_;
  std::function<std::vector<Document*>()> open_runs_;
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
