#pragma once

#include <QLabel>

namespace reclab {

/// A label that wraps, never widens its column, and shows markup as the text it is.
inline QLabel* new_plain_label(const QString& words, QFont::Weight weight = QFont::Normal) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(words);
  label->setWordWrap(true);
  label->setMinimumWidth(1);
  QFont font;
  font.setWeight(weight);
  label->setFont(font);
  return label;
}

}  // namespace reclab
