#pragma once

#include <QDeadlineTimer>
#include <QTimer>
#include <optional>

#include "core/figure/view.h"

namespace reclab {

class FigureView;

/// Keeps views that share their work up to date with a scene. They are computed off the GUI thread, one job
/// at a time, and scenes that come and go meanwhile are skipped.
class ViewGroup : public QObject {
  Q_OBJECT

 public:
  explicit ViewGroup(QObject* parent);
  ~ViewGroup() override { stop_.request_stop(); }

  /// A widget for `view`, named "view." and the view's name. It is computed only while it is visible.
  FigureView* add(const View& view);
  /// While `training`, a newer state of the same run is taken up only so often that training keeps its speed.
  /// Where a view cannot be drawn, `excuse` stands in for the reason unless it is empty.
  void show(const Scene& scene, bool training, const Text& excuse);
  /// Shows words in place of the views until the next scene.
  void clear(const Text& message);
  /// Gives up the job in hand, if it is a long one, until the scene changes.
  void cancel();
  /// Whether a job has taken so long that the user may want to cancel it.
  [[nodiscard]] bool lingering() const { return busy_ && !patience_.isActive(); }
  /// A vertical line on every plot, which costs no new computation.
  void set_marker(std::optional<double> at);

 Q_SIGNALS:
  void drawn(const reclab::Text& provenance);
  void lingering_changed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  using Drawing = std::variant<Text, Figure>;
  struct Pane {
    const View* view;
    FigureView* widget;
    Drawing drawing;
  };

  void catch_up();
  void present(const Pane& pane) const;

  std::vector<Pane> panes_;
  std::optional<Scene> wanted_;
  std::optional<Scene> shown_;
  std::optional<double> marker_;
  Text excuse_;
  bool training_ = false;
  bool busy_ = false;
  bool cancelled_ = false;
  QDeadlineTimer rest_;
  QTimer wake_;
  QTimer patience_;
  std::stop_source stop_;
};

}  // namespace reclab
