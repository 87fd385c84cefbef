#pragma once

#include <QWidget>
#include <memory>

#include "widgets/drawing/plot_layout.h"

class QCustomPlot;

// The only users of QCustomPlot, whose header is slow to compile.
namespace reclab {

/// A live panel of images.
class ImagesView : public QWidget {
 public:
  explicit ImagesView(QWidget* parent);
  void show_images(const Images& images);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Images images_;
  QCustomPlot* plot_;
};

/// Draws the grid, axes and traces of portraits, heat maps, long curves and every exported plot.
class CustomCanvas {
 public:
  CustomCanvas();
  ~CustomCanvas();
  void paint(QPaintDevice& device, const PlotLayout& layout);

 private:
  std::unique_ptr<QCustomPlot> plot_;
};

}  // namespace reclab
