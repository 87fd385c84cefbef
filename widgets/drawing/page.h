#pragma once

#include <QPicture>
#include <map>
#include <vector>

#include "widgets/drawing/panel_grid.h"
#include "widgets/drawing/plot_layout.h"

namespace reclab {

/// A figure laid out for print, with its title above and its provenance below.
class Page {
 public:
  static constexpr int kPixelsPerInch = 96;

  /// Needs the GUI thread. After that the page may move to another.
  explicit Page(Figure figure);

  [[nodiscard]] QSize size() const { return size_; }
  [[nodiscard]] const QString& title() const { return title_; }
  /// Scales itself to the device's resolution.
  void paint(QPaintDevice& device) const;

 private:
  struct RecordedPlot {
    PlotLayout layout;
    QPicture drawing;
  };
  [[nodiscard]] Ink title_ink() const;
  [[nodiscard]] Ink footer_ink() const;
  void paint_panel(QPainter& painter, size_t index) const;

  Figure figure_;
  Ink ink_ = Ink::of_page();
  QString title_;
  QString provenance_;
  QSize size_;
  QRect title_box_;
  QRect footer_box_;
  std::vector<PanelPlace> places_;
  std::map<size_t, RecordedPlot> plots_;  ///< By panel.
};

}  // namespace reclab
