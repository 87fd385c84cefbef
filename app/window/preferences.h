#pragma once

// What the window remembers from one start to the next.

#include <QSettings>
#include <QStringList>
#include <filesystem>
#include "widgets/theme.h"

namespace reclab {

inline QSettings preferences() { return QSettings("reclab", "reclab"); }

Theme preferred_theme();
void prefer_theme(Theme theme);

/// "en", "de" or "zh_CN": the one chosen, or else the system's if there is a translation.
QString preferred_language();
/// For the windows that are made from now on.
void install_language(const QString& language);

/// The newest first.
QStringList recent_files();
void remember_file(const std::filesystem::path& path);

}  // namespace reclab
