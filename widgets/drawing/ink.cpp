#include "widgets/drawing/ink.h"
#include "core/text/text.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QWidget>
#include <QtMath>
#include <array>
#include <cmath>

namespace reclab {
namespace {

constexpr int kFontPixels = 11;

constexpr double kScriptSize = 0.72;

/// A stretch of words on the line, below it or above it.
struct Script {
  QString words;
  int level = 0;
};

bool has_scripts(const QString& words) {
  static const QChar end = QString(kScriptEnd).front();
  return words.contains(end);
}

std::vector<Script> scripts_in(const QString& words) {
  std::vector<Script> scripts(1);
  for (const QChar letter : words) {
    const int level = letter == QString(kSubscript) ? -1 : letter == QString(kSuperscript) ? 1 : 0;
    if (level != 0 || letter == QString(kScriptEnd)) {
      scripts.push_back({{}, level});
    } else {
      scripts.back().words += letter;
    }
  }
  return scripts;
}

/// From the painter's origin on.
void write_scripts(QPainter& painter, const QString& words) {
  const QFontMetricsF metrics(painter.font());
  for (const auto& [part, level] : scripts_in(words)) {
    const double size = level == 0 ? 1 : kScriptSize;
    painter.save();
    painter.translate(0, metrics.ascent() * (level < 0 ? 0.22 : level > 0 ? -0.38 : 0));
    painter.scale(size, size);
    painter.drawText(QPointF(), part);
    painter.restore();
    painter.translate(size * metrics.horizontalAdvance(part), 0);
  }
}

QSizeF wrapped_size(const QFont& font, const QString& words, double width) {
  return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, words).size();
}

}  // namespace

Ink Ink::of_widget(const QWidget& widget) {
  QFont font = widget.font();
  font.setPixelSize(qRound(widget.fontInfo().pixelSize() * 0.85));
  if (font.pixelSize() < kFontPixels - 1) font.setPixelSize(kFontPixels - 1);
  const QPalette& palette = widget.palette();
  return {font, palette.color(QPalette::Active, QPalette::Base),
          palette.color(QPalette::Active, QPalette::Text),
          palette.color(QPalette::Active, QPalette::Highlight), widget.devicePixelRatioF()};
}

Ink Ink::of_page() {
  // Every SVG viewer knows this family.
  QFont font(QStringLiteral("sans-serif"));
  font.setPixelSize(kFontPixels);
  // Unhinted words take the same room at every resolution.
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  return {font, Qt::white, Qt::black, QColor(0x0072b2), 4, true};
}

Ink Ink::bold() const {
  Ink ink = *this;
  ink.font.setBold(true);
  return ink;
}

QColor Ink::shade(double strength) const {
  const auto mix = [&](int from, int to) { return qRound(from + strength * (to - from)); };
  return {mix(paper.red(), text.red()), mix(paper.green(), text.green()), mix(paper.blue(), text.blue())};
}

QColor Ink::series_colour(int index) const {
  if (index < 0) return shade(0.42);
  const std::array<QRgb, 8> colours{0x0072b2, 0xd55e00, 0x009e73,   0xe69f00,
                                    0xcc79a7, 0x56b4e9, text.rgb(), 0xf0e442};
  const QColor colour = colours.at(static_cast<size_t>(index) % colours.size());
  // The second time round, each is halfway to the text's colour.
  if (index / std::ssize(colours) % 2 == 1) {
    const QColor other = colour == text ? paper : text;
    return {(colour.red() + other.red()) / 2, (colour.green() + other.green()) / 2,
            (colour.blue() + other.blue()) / 2};
  }
  // Its first blue is too dark for dark paper.
  return index % std::ssize(colours) == 0 && paper.lightness() < 128 ? QColor(0x2f97d8) : colour;
}

double Ink::line_height() const { return std::ceil(QFontMetricsF(font).height()); }

double Ink::width_of(const QString& words) const {
  const QFontMetricsF metrics(font);
  if (!has_scripts(words)) return metrics.horizontalAdvance(words);
  double width = 0;
  for (const auto& [part, level] : scripts_in(words))
    width += (level == 0 ? 1 : kScriptSize) * metrics.horizontalAdvance(part);
  return width;
}

double Ink::height_of(const QString& words, double width) const {
  if (words.isEmpty()) return 0;
  return width_of(words) <= width || has_scripts(words)
             ? line_height()
             : std::ceil(wrapped_size(font, words, width).height());
}

void Ink::write(QPainter& painter, const QRectF& box, const QString& words, Qt::Alignment alignment) const {
  if (words.isEmpty() || box.isEmpty()) return;
  painter.setFont(font);
  painter.setPen(text);
  // Nearly all words fit on a line, and placing those by hand takes a fraction of the time.
  if (const double spare = box.width() - width_of(words); spare > -0.01 || has_scripts(words)) {
    const QFontMetricsF metrics(font);
    const double indent = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? spare : spare / 2;
    const double baseline = box.center().y() + (metrics.ascent() - metrics.descent()) / 2;
    if (!has_scripts(words)) return painter.drawText(QPointF(box.left() + indent, baseline), words);
    const double fit = std::min(1.0, box.width() / width_of(words));
    painter.save();
    painter.translate(box.left() + std::max(indent, 0.0), baseline);
    painter.scale(fit, fit);
    write_scripts(painter, words);
    painter.restore();
    return;
  }
  double scale = 1;
  for (; scale > 0.3; scale *= 0.9) {
    const QSizeF size = wrapped_size(font, words, box.width() / scale) * scale;
    if (size.width() <= box.width() && size.height() <= box.height() + 1) break;
  }
  painter.save();
  painter.translate(box.topLeft());
  painter.scale(scale, scale);
  painter.drawText(QRectF({}, box.size() / scale),
                   static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextWordWrap | Qt::TextDontClip,
                   words);
  painter.restore();
}

void Ink::write_upwards(QPainter& painter, const QRectF& box, const QString& words) const {
  painter.save();
  painter.translate(box.bottomLeft());
  painter.rotate(-90);
  write(painter, QRectF({}, box.size().transposed()), words);
  painter.restore();
}

void Ink::paint_image(QPainter& painter, const QRectF& box, const QImage& image) const {
  if (image.isNull()) return;
  // Viewers blur a small image inside a PDF or an SVG, so there it is enlarged first.
  const auto enlarged = [&](double length, int dots) { return dots * qCeil(length * fineness / dots); };
  // Antialiasing would send the image down a slow path for the sake of edges that are already whole.
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.drawImage(box, on_page ? image.scaled(enlarged(box.width(), image.width()),
                                                enlarged(box.height(), image.height()))
                                 : image);
  painter.setRenderHint(QPainter::Antialiasing);
}

void outline(QPainter& painter, const QRectF& box, const QColor& colour, double width) {
  painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(box.adjusted(-width / 2, -width / 2, width / 2, width / 2));
}

}  // namespace reclab
