#include "widgets/table_view.h"

#include <QHeaderView>

#include "widgets/qt_text.h"

namespace reclab {

class TableView::Model : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void replace(const Table& table) {
    if (table.header != table_.header || table.rows.size() != table_.rows.size()) {
      beginResetModel();
      table_ = table;
      endResetModel();
    } else if (table.rows != table_.rows) {
      table_ = table;
      Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
  }

  [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(table_.rows.size());
  }
  [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(table_.header.size());
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    return role == Qt::DisplayRole ? to_qt(table_.rows.at(index.row()).at(index.column())) : QVariant();
  }

  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? to_qt(table_.header.at(section))
                                                                    : QVariant();
  }

 private:
  Table table_;
};

TableView::TableView(QWidget* parent) : QTableView(parent), model_(new Model(this)) {
  QTableView::setModel(model_);
  setSelectionBehavior(SelectRows);
  setSelectionMode(SingleSelection);
  setHorizontalScrollMode(ScrollPerPixel);
  setAlternatingRowColors(true);
  setShowGrid(false);
  setWordWrap(false);
  setTabKeyNavigation(false);
  verticalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(0);
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setResizeContentsPrecision(100);
}

void TableView::show_table(const Table& table) {
  model_->replace(table);
  for (int column = 0; column < std::ssize(table.header); ++column) {
    resizeColumnToContents(column);
    setColumnWidth(column, columnWidth(column) + 6);
  }
}

}  // namespace reclab
