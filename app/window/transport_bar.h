#pragma once

#include <QStyle>
#include <QToolBar>

class QLabel;
class QProgressBar;

namespace reclab {

class Document;
class StudyDocument;

/// Run, pause, step and stop, and how far a run or a study has come.
class TransportBar : public QToolBar {
 public:
  TransportBar();

  void show_document(const Document& document);
  void show_study(const StudyDocument& study);

  QAction* const run;
  QAction* const pause;
  QAction* const step;
  QAction* const stop;
  QAction* const compare;
  QAction* const modes;

 private:
  QAction* add_command(const char* name, const QString& label, const QIcon& icon, const QKeySequence& key);

  void show_run_controls(bool shown);

  QList<QAction*> for_runs_;
  QProgressBar* bar_;
  QLabel* words_;
};

}  // namespace reclab
