#pragma once

#include <QTabWidget>
#include <memory>

#include "core/study/tables.h"

namespace reclab {

class TableView;

/// A tab for each of a study's tables, which are made off the GUI thread.
class StudyTables : public QTabWidget {
  Q_OBJECT

 public:
  StudyTables();

  /// `fresh` says that it is another study than the one on show.
  void show_results(std::shared_ptr<const StudyResults> results, bool fresh);

 Q_SIGNALS:
  void run_chosen(const QString& file);
  void export_requested(const reclab::StudyTable* table);

 private:
  void offer_runs(size_t cell, QPoint at);

  std::shared_ptr<const StudyResults> results_;
  std::vector<TableView*> views_;
};

}  // namespace reclab
