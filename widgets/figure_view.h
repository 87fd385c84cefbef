#pragma once

#include <QWidget>
#include <optional>
#include <vector>
#include "core/figure/framing.h"

class QLabel;

namespace reclab {

class PlotView;

/// Shows a figure's panels and their titles. The figure's own title and provenance are left to the caller.
/// Its plots zoom, pan and switch to log axes by mouse, keyboard and menu, and keep that framing while their
/// axes mean the same.
class FigureView : public QWidget {
  Q_OBJECT

 public:
  explicit FigureView(QWidget* parent = nullptr);

  /// Cheap enough for every frame: only what differs from the figure on show is drawn again.
  void show_figure(const Figure& figure);
  /// Shows words in place of a figure.
  void show_message(const Text& message);

  /// Empty while a message is on show.
  [[nodiscard]] const Figure& figure() const { return figure_; }
  /// One for each panel.
  [[nodiscard]] std::vector<Framing> framings() const;
  [[nodiscard]] int rows() const;
  [[nodiscard]] QSize sizeHint() const override { return {280, 170}; }
  [[nodiscard]] QSize minimumSizeHint() const override { return {120, 70}; }

 Q_SIGNALS:
  /// A left click between a plot's axes, in the units of its data.
  void picked(int panel, QPointF at);
  /// A left click on a point, a bar or a cell that has a link.
  void link_activated(const QString& link);
  /// A handle is being dragged, and the pointer is at these values.
  void dragged(const QString& handle, QPointF to);
  /// A double click between a plot's axes, on that handle or on none.
  void double_clicked(const QString& handle, QPointF at);
  /// The left button is down on an image, at this place in its pixels.
  void painted(int tile, QPointF at);

 protected:
  void changeEvent(QEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  struct Hit {
    int panel = 0;
    QPointF value;
    QString link;
    std::optional<Handle> handle;
    int tile = -1;  ///< In a panel of images.
  };

  /// Null unless that panel is a plot.
  [[nodiscard]] PlotView* plot_view(int panel) const;
  [[nodiscard]] std::optional<Hit> hit_at(QPointF pixel) const;
  [[nodiscard]] Figure framed_figure() const;
  void add_actions();
  /// Calls `change` on the plot that the pointer was last on, or else on each.
  void reframe(const std::function<void(PlotView&)>& change);
  void place_panels();
  void read_out(const std::optional<Hit>& hit, QPointF pixel);

  Figure figure_;
  std::vector<QWidget*> views_;  ///< A PlotView or an ImagesView for each panel.
  QLabel* message_;
  QLabel* readout_;
  int pointed_at_ = -1;
  std::optional<Hit> held_;  ///< Where the left button went down.
  QPointF held_at_;
  bool panning_ = false;
};

}  // namespace reclab
