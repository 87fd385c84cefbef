#pragma once

#include <QWidget>

#include "core/training/system.h"

namespace reclab {

class Document;

/// One system's views, laid out. It owns the cursor, and turns gestures into changes of it.
class Workbench : public QWidget {
  Q_OBJECT

 public:
  /// Called whenever the document on show changes, or another takes its place.
  virtual void show_document(const Document& document) = 0;
  virtual void set_time(int time) = 0;
  [[nodiscard]] virtual Cursor cursor() const = 0;
  [[nodiscard]] virtual int last_time() const = 0;
  [[nodiscard]] virtual Text time_caption(int time) const = 0;
  [[nodiscard]] virtual Text equation(const Settings& settings) const = 0;

 Q_SIGNALS:
  void export_requested(const reclab::View* view);
  /// There is a new input, which the user will want to see move.
  void play_requested();
};

Workbench* make_workbench(const System& system);

}  // namespace reclab
