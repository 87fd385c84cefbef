#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "core/figure/figure.h"

class QLabel;

namespace reclab {

/// Shows a figure's panels and their titles. The figure's own title and provenance are left to the caller.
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

 protected:
  void changeEvent(QEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Hit {
    int panel = 0;
    QPointF value;
    QString link;
    std::optional<Handle> handle;
  };
  [[nodiscard]] std::optional<Hit> hit_at(QPointF pixel) const;
  void place_panels();

  Figure figure_;
  std::vector<QWidget*> views_;  ///< A PlotView or an ImagesView for each panel.
  QLabel* message_;
  std::optional<Hit> held_;  ///< Where a drag began.
};

}  // namespace reclab
