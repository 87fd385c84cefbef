#include "widgets/drawing/panel_grid.h"

#include <QtMath>
#include <algorithm>
#include <span>

#include "widgets/drawing/images_layout.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

using Row = std::span<const Panel>;

constexpr int kSpacing = 10;
/// Roughly what the labels and the colour bar add to the width of a panel's tiles.
constexpr int kImagesBorder = 110;

std::vector<Row> rows_of(const Figure& figure) {
  std::vector<Row> rows;
  for (Row rest = figure.panels; !rest.empty(); rest = rest.subspan(rows.back().size())) {
    const size_t columns = std::ssize(rows) < figure.banners ? 1 : std::max(figure.columns, 1);
    rows.push_back(rest.first(std::min(columns, rest.size())));
  }
  return rows;
}

/// The side of a tile, when so many lie side by side on a page.
int tile_side(int count) { return std::clamp(560 / std::max(count, 1), 44, 200); }

int panel_width(Row row, int width) {
  const auto count = static_cast<int>(row.size());
  return (width - (count - 1) * kSpacing) / count;
}

int natural_width(Row row) {
  const auto count = static_cast<int>(row.size());
  int widest = 0;
  for (const Panel& panel : row) {
    int width = count == 1 ? 420 : 320;
    if (const auto* images = std::get_if<Images>(&panel.content)) {
      const int columns = std::min<int>(images->columns, images->tiles.size());
      width = columns * tile_side(columns * count) + kImagesBorder;
    }
    widest = std::max(widest, width);
  }
  return count * widest + (count - 1) * kSpacing;
}

/// Without the titles.
int natural_height(Row row, int row_width, const Ink& ink) {
  const int width = panel_width(row, row_width);
  int tallest = 1;
  for (const Panel& panel : row) {
    const auto* plot = std::get_if<Plot>(&panel.content);
    int height =
        plot != nullptr && plot->portrait ? std::clamp(width, 200, 400) : std::clamp(width * 2 / 3, 170, 270);
    if (const auto* images = std::get_if<Images>(&panel.content)) {
      const int rows = qCeil(static_cast<double>(images->tiles.size()) / std::max(images->columns, 1));
      const QSizeF most(width, rows * (tile_side(rows) + 3 * ink.line_height()));
      height = qCeil(ImagesLayout(*images, most, ink).height());
    }
    tallest = std::max(tallest, height);
  }
  return tallest;
}

constexpr int kLetterWidth = 22;

/// On a page a title may take two lines, where on a screen it shrinks.
int title_height(Row row, int row_width, const Ink& ink, bool lettered) {
  double height = lettered ? ink.line_height() : 0;
  for (const Panel& panel : row) {
    if (panel.title.empty()) continue;
    const double wrapped = ink.on_page
                               ? ink.bold().height_of(to_qt(panel.title), panel_width(row, row_width) -
                                                                              (lettered ? kLetterWidth : 0))
                               : 0;
    height = std::max({height, ink.line_height(), std::min(wrapped, 2 * ink.line_height())});
  }
  return height > 0 ? qCeil(height) + 2 : 0;
}

}  // namespace

int row_count(const Figure& figure) { return static_cast<int>(rows_of(figure).size()); }

QSize natural_size(const Figure& figure, const Ink& ink, bool lettered, std::optional<int> width) {
  const std::vector<Row> rows = rows_of(figure);
  int widest = 300;
  for (const Row row : rows) widest = std::max(widest, natural_width(row));
  widest = width.value_or(widest);
  int height = -kSpacing;
  for (const Row row : rows)
    height += title_height(row, widest, ink, lettered) + natural_height(row, widest, ink) + kSpacing;
  return {widest, std::max(height, 0)};
}

std::vector<PanelPlace> place_in_grid(const Figure& figure, const QRect& room, const Ink& ink,
                                      bool lettered) {
  const std::vector<Row> rows = rows_of(figure);
  std::vector<int> needs;
  int needed = 0;
  int available = room.height() + kSpacing;
  for (const Row row : rows) {
    needed += needs.emplace_back(rows.size() == 1 ? 1 : natural_height(row, room.width(), ink));
    available -= title_height(row, room.width(), ink, lettered) + kSpacing;
  }
  std::vector<PanelPlace> places;
  int top = room.top();
  for (size_t r = 0; r < rows.size(); ++r) {
    const int width = panel_width(rows[r], room.width());
    const int title = title_height(rows[r], room.width(), ink, lettered);
    const int height = std::max(available, 0) * needs[r] / needed;
    for (int column = 0; column < std::ssize(rows[r]); ++column) {
      const int left = room.left() + column * (width + kSpacing);
      places.push_back({{left, top, width, title}, {left, top + title, width, height}});
    }
    top += title + height + kSpacing;
  }
  return places;
}

void paint_panel_titles(QPainter& painter, const Figure& figure, const std::vector<PanelPlace>& places,
                        const Ink& ink, bool lettered) {
  for (size_t i = 0; i < places.size(); ++i) {
    const QRect& box = places[i].title;
    if (lettered)
      ink.bold().write(painter, {box.topLeft(), QSizeF(kLetterWidth, ink.line_height() + 2)},
                       QString("(%1)").arg(QChar('a' + static_cast<int>(i))), Qt::AlignLeft);
    ink.bold().write(painter, box.adjusted(lettered ? kLetterWidth : 0, 0, 0, 0),
                     to_qt(figure.panels[i].title));
  }
}

}  // namespace reclab
