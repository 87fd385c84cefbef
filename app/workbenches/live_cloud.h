#pragma once

#include <QDeadlineTimer>
#include <QTimer>
#include <optional>

#include "core/figure/view.h"

namespace reclab {

/// Carries a portrait's cloud on, frame by frame and off the GUI thread, under whichever scene is newest. It
/// moves while time passes on the scrubber, and for a while after anything that gives it a new cycle.
class LiveCloud : public QObject {
  Q_OBJECT

 public:
  explicit LiveCloud(QObject* parent);

  /// Another run or another pair scatters it. Other settings bring back the states that had diverged.
  void follow(const Scene& scene, bool training);
  void scatter();
  [[nodiscard]] const Cloud& cloud() const { return cloud_; }

 Q_SIGNALS:
  void moved();

 private:
  void keep_moving(std::chrono::milliseconds duration);
  void take_frame();

  std::optional<Scene> scene_;
  Cloud cloud_;
  int generation_ = 0;
  bool busy_ = false;
  bool settings_changed_ = false;
  bool time_changed_ = false;
  QDeadlineTimer moving_;
  QTimer frames_;
};

}  // namespace reclab
