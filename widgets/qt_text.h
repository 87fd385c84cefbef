#pragma once

#include <QString>
#include <string>

#include "core/text/text.h"

namespace reclab {

/// In the user's language. The source string is the id of its translation.
QString to_qt(const Text& text);
QString to_qt(const std::string& utf8);

QString joined(const std::vector<Text>& parts, const char* separator);

/// A tooltip that wraps, keeps its line breaks and shows markup as the text it is.
QString plain_tooltip(const QString& words);

}  // namespace reclab
