#pragma once

#include <QStyle>
#include <QToolBar>

class QLabel;
class QProgressBar;

namespace reclab {

class Document;
class Scrubber;

/// Run, pause, step and stop, the scrubber, and how far training has come.
class TransportBar : public QToolBar {
 public:
  TransportBar();

  void show_document(const Document& document);

  QAction* const run;
  QAction* const pause;
  QAction* const step;
  QAction* const stop;
  Scrubber* const scrubber;

 private:
  QAction* add_command(const char* name, const QString& label, const QString& help,
                       QStyle::StandardPixmap icon, const QKeySequence& key);

  QProgressBar* bar_;
  QLabel* words_;
};

}  // namespace reclab
