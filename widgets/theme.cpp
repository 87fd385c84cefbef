#include "widgets/theme.h"
#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace reclab {

namespace {

class GlyphEngine final : public QIconEngine {
 public:
  explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

  [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

  void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(box.topLeft());
    painter->scale(box.width() / 14.0, box.height() / 14.0);
    painter->setPen(Qt::NoPen);
    painter->setBrush(QApplication::palette().color(
        mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText));
    if (glyph_ == Glyph::Play || glyph_ == Glyph::Step)
      painter->drawPolygon(QPolygon({{3, 2}, {glyph_ == Glyph::Play ? 12 : 10, 7}, {3, 12}}));
    if (glyph_ == Glyph::Step) painter->drawRect(10, 2, 2, 10);
    if (glyph_ == Glyph::Pause) painter->drawRects(QList<QRect>{{3, 2, 3, 10}, {8, 2, 3, 10}});
    if (glyph_ == Glyph::Stop) painter->drawRect(2, 2, 10, 10);
    painter->restore();
  }

 private:
  Glyph glyph_;
};

}  // namespace

void apply_theme(Theme theme) {
  const auto pick = [&](QRgb light, QRgb dark) { return QColor(theme == Theme::Light ? light : dark); };
  QPalette palette(pick(0xefefef, 0x3a3d42), pick(0xefefef, 0x2e3135));
  for (const QPalette::ColorRole role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, pick(0x000000, 0xe8e8e8));
    palette.setColor(QPalette::Disabled, role, pick(0x8f8f8f, 0x85888c));
  }
  palette.setColor(QPalette::Base, pick(0xffffff, 0x1e2023));
  palette.setColor(QPalette::Disabled, QPalette::Base, pick(0xefefef, 0x2e3135));
  palette.setColor(QPalette::AlternateBase, pick(0xf5f5f5, 0x26292d));
  palette.setColor(QPalette::ToolTipBase, pick(0xffffdc, 0x3a3d42));
  palette.setColor(QPalette::PlaceholderText, pick(0x626262, 0xa8abaf));
  palette.setColor(QPalette::Highlight, pick(0x2a7fc1, 0x3d8fd1));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, pick(0x0060a8, 0x6cb8f0));
  // Other styles may paint in their own colours.
  if (QApplication::style()->name() != u"fusion") QApplication::setStyle("fusion");
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
}

QIcon icon_of(Glyph glyph) { return QIcon(new GlyphEngine(glyph)); }

}  // namespace reclab
