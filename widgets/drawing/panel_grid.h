#pragma once

#include <vector>

#include "core/figure/figure.h"
#include "widgets/drawing/ink.h"

namespace reclab {

struct PanelPlace {
  QRect title;
  QRect content;
};

int row_count(const Figure& figure);

/// The size at which a figure's panels read well in print.
QSize natural_size(const Figure& figure, const Ink& ink, bool lettered, std::optional<int> width);

/// Fills `room` row by row. A row's panels share its width, and the rows share the height by their needs.
std::vector<PanelPlace> place_in_grid(const Figure& figure, const QRect& room, const Ink& ink,
                                      bool lettered = false);

void paint_panel_titles(QPainter& painter, const Figure& figure, const std::vector<PanelPlace>& places,
                        const Ink& ink, bool lettered);

}  // namespace reclab
