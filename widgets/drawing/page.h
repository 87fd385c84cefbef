#pragma once

#include <QPicture>
#include <map>
#include <vector>

#include "widgets/drawing/panel_grid.h"
#include "widgets/drawing/plot_layout.h"
#include "widgets/page_style.h"

namespace reclab {

/// A figure laid out for print, with its title above and its provenance below.
class Page {
 public:
  static constexpr int kPixelsPerInch = 96;

  /// Needs the GUI thread. After that the page may move to another.
  /// Throws InputError when its size leaves the panels no room.
  Page(Figure figure, const PageStyle& style);

  [[nodiscard]] QSizeF inches() const { return QSizeF(size_) * zoom_ / kPixelsPerInch; }
  [[nodiscard]] const PageStyle& style() const { return style_; }
  [[nodiscard]] const QString& title() const { return title_; }
  /// Scales itself to the device's resolution.
  void paint(QPaintDevice& device) const;

 private:
  struct RecordedPlot {
    PlotLayout layout;
    QPicture drawing;
  };
  void lay_out();
  [[nodiscard]] Ink title_ink() const;
  [[nodiscard]] Ink footer_ink() const;
  void paint_panel(QPainter& painter, size_t index) const;

  Figure figure_;
  PageStyle style_;
  double zoom_;  ///< It is laid out for one size of font, and then scaled.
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
