#pragma once

#include <QToolBar>
#include "core/training/run.h"

namespace reclab {

class Document;
class Scrubber;

/// The two scrubbers: through training, and along the recurrence or the sequence. Each keeps its place while
/// the other moves.
class TimeBar : public QToolBar {
  Q_OBJECT

 public:
  TimeBar();

  void show_document(const Document& document);

  Scrubber* const training;
  Scrubber* const scrubber;
  QAction* const fork;

 Q_SIGNALS:
  /// Null for the present.
  void rewound(const std::shared_ptr<const reclab::Checkpoint>& checkpoint);

 private:
  std::vector<std::shared_ptr<const Checkpoint>> checkpoints_;
};

}  // namespace reclab
