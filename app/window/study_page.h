#pragma once

#include <QMainWindow>
#include <QPointer>
#include <memory>

#include "core/figure/framing.h"
#include "core/study/tables.h"
#include "core/study/views.h"

class QLabel;

namespace reclab {

class CheckList;
class StudyDocument;
class StudyFigures;
class StudyTables;

/// A study's question, plan, verdict, checks, figures and tables.
class StudyPage : public QWidget {
  Q_OBJECT

 public:
  /// Fills `export_menu`. Its dialogs and reports go to `window`.
  StudyPage(QMainWindow* window, QMenu* export_menu);

  void show_study(const StudyDocument& study);

 Q_SIGNALS:
  void run_chosen(const QString& file);

 private:
  QWidget* side_column();
  void fill_export_menu(QMenu* menu);
  [[nodiscard]] std::string stem(const std::string& part) const;
  void export_whole();
  void export_view(const StudyView* view, const std::vector<Framing>& framings, bool adds);
  void export_one_table(const StudyTable* table);

  QMainWindow* window_;
  QPointer<const QObject> shown_;
  std::shared_ptr<const StudyResults> results_;
  QLabel* title_;
  QLabel* question_;
  QLabel* verdict_;
  QLabel* plan_;
  QLabel* caveats_title_;
  QLabel* caveats_;
  QLabel* checks_title_;
  CheckList* checks_;
  StudyFigures* figures_;
  StudyTables* tables_;
};

}  // namespace reclab
