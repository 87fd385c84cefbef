#pragma once

#include <QWidget>
#include <vector>

#include "core/study/results.h"

class QLabel;

namespace reclab {

/// An experiment's predictions, each with its verdict, its rule and what was measured.
class CheckList : public QWidget {
  Q_OBJECT

 public:
  explicit CheckList(QWidget* parent = nullptr);

  /// `measured` is null while there are no measurements.
  void show_checks(const std::vector<Check>& checks, const Metrics* measured);
  void show_results(const std::vector<CheckResult>& checks);

 private:
  struct Row {
    QWidget* frame;
    QLabel* verdict;
    QLabel* prediction;
    QLabel* rule;
  };
  void add_row();

  std::vector<Row> rows_;
};

}  // namespace reclab
