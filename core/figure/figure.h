#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "core/text/text.h"

// A figure is plain data. Views in core make them; the window and the exporters draw them.
namespace reclab {

struct Range {
  double low = 0;
  double high = 1;
  bool operator==(const Range&) const = default;
};

struct Tick {
  double at = 0;
  Text label;
  bool operator==(const Tick&) const = default;
};

struct Axis {
  Text label;
  std::optional<Range> range;  ///< Fitted to the data when empty.
  bool logarithmic = false;    ///< Values of 0 or less are then gaps.
  std::vector<Tick> ticks;     ///< Chosen automatically when empty.
  bool exact = false;          ///< The range gets no margin.

  bool operator==(const Axis&) const = default;
};

enum class Mark {
  Line,
  DashedLine,
  LineAndPoints,
  Points,
  Bars,
  Specks,  ///< Small points, for a cloud of hundreds.
  Arrows,  ///< From each even point to the odd one after it.
};

/// A colour for what only guides the eye, such as a vector field or a unit circle.
constexpr int kMutedColour = -1;

struct Series {
  Text name;  ///< A series without one stays out of the legend.
  Mark mark = Mark::Line;
  int colour = 0;  ///< An index into the colour-blind-safe palette, or kMutedColour.
  std::vector<double> x;
  std::vector<double> y;  ///< NaN and infinity are gaps.
  /// Empty, or an interval for each point: a band behind a line, and whiskers on points and bars.
  std::vector<double> low;
  std::vector<double> high;
  std::vector<std::string> links;  ///< Empty, or what a click on each point opens.
  bool operator==(const Series&) const = default;
};

enum class ColourMap {
  Grey,
  Sequential,
  Cyclic,     ///< For a phase, over -π to π.
  Diverging,  ///< Pale at the middle of its range.
};

/// Coloured cells behind a plot's series, with a colour bar.
struct HeatMap {
  std::vector<double> x_edges;  ///< Rising, and one more than there are columns.
  std::vector<double> y_edges;
  std::vector<double> values;  ///< Row-major, lowest y first. NaN and infinity get a colour of their own.
  ColourMap map = ColourMap::Sequential;
  Axis scale;                      ///< Of the colour bar.
  std::vector<Text> captions;      ///< Empty, or words for each cell, written where they fit.
  std::vector<std::string> links;  ///< Empty, or what a click on each cell opens.
  bool operator==(const HeatMap&) const = default;
};

/// What the user may drag: a point, or a horizontal line. A series must draw it.
struct Handle {
  std::string name;
  std::optional<double> x;
  double y = 0;
  bool operator==(const Handle&) const = default;
};

/// Curves or bars over two axes, with a legend when it has several series.
struct Plot {
  Axis x;
  Axis y;
  std::vector<Series> series;
  std::vector<double> markers;  ///< Vertical lines: the scrubber's position, or live edits.
  bool portrait = false;        ///< A unit is as long on both axes, so that a circle is round.
  std::optional<HeatMap> heat_map;
  std::vector<Handle> handles;
  std::vector<Text> marker_labels;  ///< Of the first so many markers.
  bool operator==(const Plot&) const = default;
};

/// A labelled outline on an image, in pixels from its top left corner.
struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  Text label;
  bool emphasised = false;
  bool operator==(const Box&) const = default;
};

struct Tile {
  Text caption;
  int width = 0;
  int height = 0;
  std::vector<float> values;      ///< Row-major, top row first. NaN and infinity get a colour of their own.
  std::vector<float> brightness;  ///< Empty, or 0 to 1 for each pixel: dims a phase where there is no light.
  std::vector<Box> boxes;
  bool emphasised = false;  ///< The frame that the scrubber is on.
  bool operator==(const Tile&) const = default;
};

/// Images with square pixels that share their axes, one colour map and one colour bar.
struct Images {
  std::vector<Tile> tiles;
  int columns = 1;
  Text x_label;
  Text y_label;
  ColourMap map = ColourMap::Sequential;
  Range range;
  Text value_label;  ///< On the colour bar.
  bool operator==(const Images&) const = default;
};

struct Panel {
  Text title;
  std::variant<Plot, Images> content;
  bool operator==(const Panel&) const = default;
};

struct Figure {
  Text title;
  Text provenance;  ///< Which data, split and training step it shows.
  std::vector<Panel> panels;
  int columns = 1;  ///< Panels fill rows of this many.
  int banners = 0;  ///< But so many panels at the top have a row each.
  /// Null, or what a CSV file holds in place of the points that are drawn.
  std::shared_ptr<const std::function<std::string()>> table;

  bool shows_title = true;  ///< On a page.
  bool reflows = true;      ///< A narrow page may have fewer columns.

  bool operator==(const Figure&) const = default;
};

inline auto own_table(std::function<std::string()> write) {
  return std::make_shared<const std::function<std::string()>>(std::move(write));
}

}  // namespace reclab
