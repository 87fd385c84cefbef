#pragma once

#include <QDialog>
#include "core/config/experiment.h"
#include "core/tables/data_table.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace reclab {

class FigureView;
class ParameterForm;

/// A preview of a user's table, in which they say what each column is and which system is to forecast it.
class SeriesDialog : public QDialog {
  Q_OBJECT

 public:
  SeriesDialog(QWidget* window, const std::filesystem::path& path, const std::string& system);

 Q_SIGNALS:
  void chosen(const reclab::Experiment& experiment, bool starts);

 private:
  struct Preview;

  /// The chosen system's preset, with what has been said here.
  [[nodiscard]] Experiment experiment() const;
  void read();
  void show_preview(const Preview& preview);
  void show_table(const DataTable& table);
  void take_roles();
  void allow_going_on(bool allowed);

  Settings settings_;
  int generation_ = 0;
  std::vector<std::string> names_;
  QComboBox* system_;
  QTableWidget* table_;
  FigureView* plot_;
  ParameterForm* form_;
  QLabel* notes_;
  QPushButton* train_;
  QPushButton* set_up_;
};

}  // namespace reclab
