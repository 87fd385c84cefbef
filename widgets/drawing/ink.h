#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

class QPainter;
class QWidget;

namespace reclab {

/// The lettering and the colours of a figure. Every length is in pixels of 1/96 inch.
struct Ink {
  QFont font;
  QColor paper;
  QColor text;
  QColor accent;
  /// How many dots stand for a pixel: finer detail than that is not drawn.
  double fineness = 1;
  /// Viewers blur a small image inside a PDF or an SVG, so there it is enlarged first.
  bool enlarges_images = false;

  static Ink of_widget(const QWidget& widget);
  static Ink of_page();

  /// The same ink with a bold font.
  [[nodiscard]] Ink bold() const;
  /// Between the paper's colour at 0 and the text's at 1.
  [[nodiscard]] QColor shade(double strength) const;
  [[nodiscard]] QColor grid() const { return shade(0.1); }
  [[nodiscard]] QColor axis() const { return shade(0.6); }
  /// Okabe and Ito's colour-blind-safe palette, which repeats after eight.
  [[nodiscard]] QColor series_colour(int index) const;

  [[nodiscard]] double line_height() const;
  [[nodiscard]] double width_of(const QString& words) const;
  /// The height of words wrapped to `width`; 0 when there are none.
  [[nodiscard]] double height_of(const QString& words, double width) const;

  /// Plain text that is never cut short: it wraps, and shrinks if it still does not fit.
  void write(QPainter& painter, const QRectF& box, const QString& words,
             Qt::Alignment alignment = Qt::AlignHCenter) const;
  /// The same, reading from the bottom of `box` to its top.
  void write_upwards(QPainter& painter, const QRectF& box, const QString& words) const;
};

}  // namespace reclab
