#pragma once

#include <QPicture>
#include <QWidget>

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

/// A plot's grid, axes and traces as vector drawing, which any thread can then play onto a page.
QPicture record_plot(const PlotLayout& layout, const Ink& ink);

}  // namespace reclab
