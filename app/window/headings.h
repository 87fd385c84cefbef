#pragma once

#include "widgets/plain_label.h"
#include "widgets/qt_text.h"

// The labels at the head of a run's page and of a study's.
namespace reclab {

inline QLabel* new_named_label(const char* name) {
  QLabel* label = new_plain_label({});
  label->setObjectName(name);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  return label;
}

inline QLabel* new_title_label(const char* name) {
  QLabel* label = new_plain_label({}, QFont::Bold);
  label->setObjectName(name);
  QFont large = label->font();
  large.setPointSizeF(1.3 * large.pointSizeF());
  label->setFont(large);
  label->setWordWrap(false);
  return label;
}

/// A user's own title or question may be of any length, and must not push the views out of the window.
inline QString shortened(const QString& words, int most) {
  const QString all = words.simplified();
  return all.size() > most ? all.left(most) + "…" : all;
}

inline QString shortened(const std::string& words, int most) {
  return shortened(to_qt(Text::translatable(words)), most);
}

/// For what the user should notice.
inline void paint_amber(QWidget& widget) {
  QPalette amber = widget.palette();
  amber.setColor(QPalette::Window, QColor(255, 240, 200));
  amber.setColor(QPalette::WindowText, Qt::black);
  widget.setPalette(amber);
  widget.setAutoFillBackground(true);
}

}  // namespace reclab
