#pragma once

#include <QIcon>

namespace reclab {

enum class Theme { Light, Dark };

/// To every window of the program.
void apply_theme(Theme theme);

enum class Glyph { Play, Pause, Step, Stop };

/// In the colour of the text, whatever the theme is when it is painted.
QIcon icon_of(Glyph glyph);

}  // namespace reclab
