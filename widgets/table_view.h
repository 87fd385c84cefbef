#pragma once

#include <QTableView>

#include "core/study/tables.h"

namespace reclab {

/// A table of words that can be read and not edited.
class TableView : public QTableView {
 public:
  explicit TableView(QWidget* parent = nullptr);

  /// A table of the same shape keeps the scroll position and the selection.
  void show_table(const Table& table);

 private:
  class Model;
  Model* model_;
};

}  // namespace reclab
