#include "widgets/qt_text.h"
#include <QCoreApplication>
#include <QStringList>
#include <utility>

namespace reclab {

namespace {

thread_local bool in_english = false;

}  // namespace

InEnglish::InEnglish(bool on) : before_(std::exchange(in_english, on)) {}

InEnglish::~InEnglish() { in_english = before_; }

QString to_qt(const Text& text) {
  return to_qt(text.render([](const std::string& source) {
    return in_english ? source : QCoreApplication::translate("reclab", source.c_str()).toStdString();
  }));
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
