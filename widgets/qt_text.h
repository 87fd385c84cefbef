#pragma once

#include <QString>
#include <string>

#include "core/text/text.h"

namespace reclab {

/// While one lives and is on, its thread's texts stay in English.
class InEnglish {
 public:
  explicit InEnglish(bool on);
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();

 private:
  bool before_;
};

/// In the user's language.
QString to_qt(const Text& text);
QString to_qt(const std::string& utf8);

QString joined(const std::vector<Text>& parts, const char* separator);

/// A tooltip that wraps, keeps its line breaks and shows markup as the text it is.
QString plain_tooltip(const QString& words);

}  // namespace reclab
