#pragma once

#include <QWidget>
#include <functional>

#include "core/text/text.h"

class QLabel;
class QSlider;
class QTimer;
class QToolButton;

namespace reclab {

/// Picks one of the frames from 0 to the last, by hand or by playing them in a loop.
class Scrubber : public QWidget {
  Q_OBJECT

 public:
  /// Its parts are called `name` with .slider, .play and .readout.
  explicit Scrubber(const QString& name = "scrubber", const Text& purpose = TR("Frame"));

  void set_last(int last);
  /// How fast it plays. It skips positions to keep within `frames_per_second`.
  void set_speed(double positions_per_second, double frames_per_second = 30);
  [[nodiscard]] int position() const;
  /// The program's move: playing goes on from there.
  void set_position(int position);
  /// The user's move: it stops playing, and stops at either end.
  void step(int by);
  void set_playing(bool playing);
  /// Plays although the user has not asked, and so stops after half a minute: a window left alone does no
  /// work.
  void play_for_a_while();
  [[nodiscard]] bool playing() const;
  /// The words of the readout for a position.
  void set_caption(std::function<QString(int)> caption);

 Q_SIGNALS:
  /// The position has changed, whatever moved it.
  void moved(int position);

 private:
  void show_caption();

  QToolButton* play_;
  QSlider* slider_;
  QLabel* readout_;
  QTimer* timer_;
  QTimer* while_;
  int stride_ = 1;
  std::function<QString(int)> caption_ = [](int position) { return QString::number(position); };
};

}  // namespace reclab
