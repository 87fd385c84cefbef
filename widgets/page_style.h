#pragma once

namespace reclab {

/// How a figure is put on a page.
struct PageStyle {
  double width_mm = 0;  ///< At 0, as much as its panels need.
  double height_mm = 0;
  double font_points = 8.25;
  double dots_per_inch = 300;  ///< Of a PNG file.
  bool letters = false;        ///< (a), (b), (c), where there are several panels.
  bool translated = false;     ///< In the window's language, and not in English.
};

}  // namespace reclab
