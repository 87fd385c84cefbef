#include "core/figure/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace reclab {
namespace {

using Json = nlohmann::ordered_json;

std::string tick_cell(const Axis& axis, double at) {
  const auto tick = std::ranges::find(axis.ticks, at, &Tick::at);
  return tick == axis.ticks.end() ? "" : csv_cell(tick->label);
}

constexpr const char* kHeader =
    "figure,provenance,panel,panel_title,series,series_name,x_label,y_label,value_label,"
    "x,y,value,brightness,x_tick,y_tick,low,high\n";

std::string number_cell(const std::vector<double>& values, size_t index) {
  return index < values.size() ? fmt::format("{:.7g}", values[index]) : "";
}

/// The middle of a cell, or the tick that stands there but for rounding.
double centre_of(const Axis& axis, double low, double high) {
  const auto inside = [&](const Tick& tick) { return tick.at > low && tick.at < high; };
  const double middle = axis.logarithmic ? std::sqrt(low * high) : (low + high) / 2;
  const auto tick = std::ranges::find_if(axis.ticks, inside);
  const bool central = tick != axis.ticks.end() && std::abs(tick->at - middle) < (high - low) / 100;
  return central ? tick->at : middle;
}

void add_rows(std::string& table, const std::string& panel_cells, const Plot& plot, const HeatMap& cells) {
  size_t i = 0;
  for (size_t row = 1; row < cells.y_edges.size(); ++row) {
    const double y = centre_of(plot.y, cells.y_edges[row - 1], cells.y_edges[row]);
    for (size_t column = 1; column < cells.x_edges.size(); ++column, ++i) {
      const double x = centre_of(plot.x, cells.x_edges[column - 1], cells.x_edges[column]);
      table += fmt::format("{},{},{},{},{},{},{:.7g},{:.7g},{},,{},{},,\n", panel_cells, plot.series.size(),
                           i < cells.captions.size() ? csv_cell(cells.captions[i]) : "",
                           csv_cell(plot.x.label), csv_cell(plot.y.label), csv_cell(cells.scale.label), x, y,
                           number_cell(cells.values, i), tick_cell(plot.x, x), tick_cell(plot.y, y));
    }
  }
}

void add_rows(std::string& table, const std::string& panel_cells, const Plot& plot) {
  for (size_t index = 0; index < plot.series.size(); ++index) {
    const Series& series = plot.series[index];
    const std::string labels = fmt::format("{},{},{},{},{},", panel_cells, index, csv_cell(series.name),
                                           csv_cell(plot.x.label), csv_cell(plot.y.label));
    for (size_t i = 0; i < std::min(series.x.size(), series.y.size()); ++i) {
      table += fmt::format("{},{},{:.7g},,,{},{},{},{}\n", labels, series.x[i], series.y[i],
                           tick_cell(plot.x, series.x[i]), tick_cell(plot.y, series.y[i]),
                           number_cell(series.low, i), number_cell(series.high, i));
    }
  }
  if (plot.heat_map) add_rows(table, panel_cells, plot, *plot.heat_map);
}

void add_rows(std::string& table, const std::string& panel_cells, const Images& images) {
  for (size_t index = 0; index < images.tiles.size(); ++index) {
    const Tile& tile = images.tiles[index];
    const std::string labels =
        fmt::format("{},{},{},{},{},{}", panel_cells, index, csv_cell(tile.caption), csv_cell(images.x_label),
                    csv_cell(images.y_label), csv_cell(images.value_label));
    for (int i = 0; i < tile.width * tile.height; ++i) {
      table += fmt::format("{},{},{},{},{},,,,\n", labels, i % tile.width, i / tile.width, tile.values.at(i),
                           tile.brightness.empty() ? "" : fmt::to_string(tile.brightness.at(i)));
    }
  }
}

// A cast would turn 0.1f into 0.10000000149011612.
double with_same_digits(float value) {
  const std::string digits = fmt::to_string(value);
  double wide = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), wide);
  return wide;
}

Json rows_of(const Tile& tile, const std::vector<float>& pixels) {
  Json rows = Json::array();
  for (int i = 0; i < tile.width * tile.height; ++i) {
    rows[i / tile.width].push_back(with_same_digits(pixels.at(i)));
  }
  return rows;
}

Json json_of(const Axis& axis) {
  Json json{{"label", axis.label.english()}, {"logarithmic", axis.logarithmic}};
  for (const Tick& tick : axis.ticks)
    json["ticks"].push_back({{"at", tick.at}, {"label", tick.label.english()}});
  return json;
}

Json json_of(const Series& series) {
  constexpr std::array kMarks{"line", "dashed_line", "line_and_points", "points", "bars", "specks", "arrows"};
  Json json{{"name", series.name.english()},
            {"mark", kMarks.at(static_cast<size_t>(series.mark))},
            {"x", series.x},
            {"y", series.y}};
  if (!series.low.empty()) json.update({{"low", series.low}, {"high", series.high}});
  if (!series.links.empty()) json["links"] = series.links;
  return json;
}

Json json_of(const HeatMap& cells) {
  Json json{{"x_edges", cells.x_edges}, {"y_edges", cells.y_edges}, {"scale", json_of(cells.scale)}};
  const size_t columns = std::max<size_t>(cells.x_edges.size(), 2) - 1;
  for (size_t i = 0; i < cells.values.size(); ++i) json["values"][i / columns].push_back(cells.values[i]);
  for (size_t i = 0; i < cells.captions.size(); ++i)
    json["captions"][i / columns].push_back(cells.captions[i].english());
  for (size_t i = 0; i < cells.links.size(); ++i) json["links"][i / columns].push_back(cells.links[i]);
  return json;
}

Json json_of(const Plot& plot) {
  Json json{{"kind", "plot"}, {"x", json_of(plot.x)}, {"y", json_of(plot.y)}, {"markers", plot.markers}};
  json["series"] = Json::array();
  for (const Series& series : plot.series) json["series"].push_back(json_of(series));
  if (plot.heat_map) json["heat_map"] = json_of(*plot.heat_map);
  return json;
}

Json json_of(const Tile& tile) {
  Json json{{"caption", tile.caption.english()}, {"values", rows_of(tile, tile.values)}};
  if (!tile.brightness.empty()) json["brightness"] = rows_of(tile, tile.brightness);
  for (const Box& box : tile.boxes) {
    json["boxes"].push_back({{"label", box.label.english()},
                             {"x", box.x},
                             {"y", box.y},
                             {"width", box.width},
                             {"height", box.height}});
  }
  return json;
}

Json json_of(const Images& images) {
  Json json{{"kind", "images"},
            {"x_label", images.x_label.english()},
            {"y_label", images.y_label.english()},
            {"value_label", images.value_label.english()},
            {"range", {images.range.low, images.range.high}},
            {"tiles", Json::array()}};
  for (const Tile& tile : images.tiles) json["tiles"].push_back(json_of(tile));
  return json;
}

}  // namespace

std::string csv_cell(const Text& text) {
  std::string words = text.english();
  if (words.find_first_of("=+-@\t\r") == 0) words.insert(0, "'");
  // Some spreadsheets also split at semicolons and tabs.
  if (words.find_first_of(",;\t\"\r\n") == std::string::npos) return words;
  std::string quoted = "\"";
  for (const char letter : words) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string to_csv(const Figure& figure) {
  if (figure.table) return (*figure.table)();
  std::string table = kHeader;
  for (size_t index = 0; index < figure.panels.size(); ++index) {
    const Panel& panel = figure.panels[index];
    const std::string panel_cells = fmt::format("{},{},{},{}", csv_cell(figure.title),
                                                csv_cell(figure.provenance), index, csv_cell(panel.title));
    std::visit([&](const auto& content) { add_rows(table, panel_cells, content); }, panel.content);
  }
  return table;
}

std::string to_json(const Figure& figure) {
  Json json{{"title", figure.title.english()},
            {"provenance", figure.provenance.english()},
            {"panels", Json::array()}};
  for (const Panel& panel : figure.panels) {
    Json entry{{"title", panel.title.english()}};
    entry.update(std::visit([](const auto& content) { return json_of(content); }, panel.content));
    json["panels"].push_back(std::move(entry));
  }
  // A path in the provenance need not be UTF-8.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace reclab
