#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

class QImage;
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
  bool on_page = false;

  static Ink of_widget(const QWidget& widget);
  static Ink of_page();

  /// The same ink with a bold font.
  [[nodiscard]] Ink bold() const;
  /// Between the paper's colour at 0 and the text's at 1.
  [[nodiscard]] QColor shade(double strength) const;
  [[nodiscard]] QColor grid() const { return shade(0.1); }
  [[nodiscard]] QColor axis() const { return shade(0.6); }
  /// Okabe and Ito's colour-blind-safe palette, which repeats after eight. A negative index gives grey.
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
  /// With sharp edges between its dots.
  void paint_image(QPainter& painter, const QRectF& box, const QImage& image) const;
};

/// A frame just outside `box`.
void outline(QPainter& painter, const QRectF& box, const QColor& colour, double width);

}  // namespace reclab
