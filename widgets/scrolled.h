#pragma once

#include <QScrollArea>

namespace reclab {

/// `content` at the full width, scrolling up and down when it is too tall.
inline QScrollArea* scrolled(QWidget* content) {
  auto* area = new QScrollArea;
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  return area;
}

}  // namespace reclab
