#include "widgets/qt_text.h"
#include <QStringList>

namespace reclab {

QString to_qt(const Text& text) {
  return to_qt(text.render([](const std::string& source) { return qtTrId(source.c_str()).toStdString(); }));
}

QString to_qt(const std::string& utf8) { return QString::fromStdString(utf8); }

// Qt wraps a tooltip only when it is rich text.
QString plain_tooltip(const QString& words) {
  if (words.isEmpty()) return {};
  return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(words.toHtmlEscaped());
}

QString joined(const std::vector<Text>& parts, const char* separator) {
  QStringList words;
  for (const Text& part : parts) words << to_qt(part);
  return words.join(separator);
}

}  // namespace reclab
