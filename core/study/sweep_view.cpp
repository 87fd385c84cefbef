#include <algorithm>
#include <charconv>

#include "core/figure/parts.h"
#include "core/study/view_parts.h"
#include "core/study/words.h"

namespace reclab {
namespace {

/// The conditions that differ only along the axes that are drawn, the last of which varies fastest.
struct Slice {
  std::string name;
  std::vector<size_t> conditions;
};

std::vector<Slice> slices_of(const StudyResults& results, const std::vector<size_t>& drawn,
                             Selection selection) {
  const auto name_of = [&](size_t condition) {
    std::string name;
    for (size_t index = 0; index < results.study.axes.size(); ++index) {
      const GridAxis& axis = results.study.axes[index];
      if (std::ranges::count(drawn, index) > 0) continue;
      name += (name.empty() ? "" : ", ") + axis.name + "=" +
              axis.levels[results.conditions[condition].levels[index]].name;
    }
    return name;
  };
  std::vector<Slice> slices;
  for (size_t condition = 0; condition < results.conditions.size(); ++condition) {
    const std::string name = name_of(condition);
    if (selection && name_of(*selection) != name) continue;
    auto slice = std::ranges::find(slices, name, &Slice::name);
    if (slice == slices.end()) slice = slices.insert(slice, {name});
    slice->conditions.push_back(condition);
  }
  return slices;
}

/// A tick for each level, at 0, 1, 2 and so on.
Axis evenly_spaced(const GridAxis& grid) {
  Axis axis{Text::verbatim(grid.name), Range{-0.5, static_cast<double>(grid.levels.size()) - 0.5}};
  for (const Level& level : grid.levels)
    axis.ticks.push_back({static_cast<double>(axis.ticks.size()), Text::verbatim(level.name)});
  return axis;
}

/// Levels that are rising numbers stand at those numbers.
Axis to_scale(const GridAxis& grid) {
  std::vector<double> places;
  std::vector<Tick> ticks;
  for (const Level& level : grid.levels) {
    const char* end = level.name.data() + level.name.size();
    double place = 0;
    if (std::from_chars(level.name.data(), end, place).ptr != end || !std::isfinite(place))
      return evenly_spaced(grid);
    places.push_back(place);
    ticks.push_back({place, Text::verbatim(level.name)});
  }
  if (!std::ranges::is_sorted(places)) return evenly_spaced(grid);
  Axis axis = axis_for(Text::verbatim(grid.name), places);
  axis.ticks = std::move(ticks);
  return axis;
}

/// The scale that all arms share in a slice.
Axis scale_of(const StudyResults& results, const Slice& slice) {
  const std::string& metric = results.conditions[slice.conditions.front()].metric;
  std::vector<double> means;
  for (const size_t condition : slice.conditions) {
    for (size_t arm = 0; arm < results.study.arms.size(); ++arm)
      means.push_back(results.cell(arm, condition).estimate(metric).mean);
  }
  std::erase_if(means, [](double mean) { return std::isnan(mean); });
  Axis scale = axis_for(TR("mean %1").arg(metric), means);
  if (!means.empty() && std::ranges::min(means) < std::ranges::max(means))
    scale.range = {std::ranges::min(means), std::ranges::max(means)};
  return scale;
}

Plot lines(const StudyResults& results, const Slice& slice, const GridAxis& along) {
  Plot plot{.x = to_scale(along), .y = scale_of(results, slice)};
  plot.y.range.reset();
  for (size_t arm = 0; arm < results.study.arms.size(); ++arm) {
    Series series{{}, Mark::LineAndPoints, static_cast<int>(arm)};
    int diverged = 0;
    for (size_t level = 0; level < slice.conditions.size(); ++level) {
      const Cell& cell = results.cell(arm, slice.conditions[level]);
      const std::string& metric = results.conditions[cell.condition].metric;
      add_point(series, plot.x.ticks[level].at, cell.estimate(metric), median_run(cell, metric));
      diverged += cell.diverged(metric);
    }
    series.name = with_divergences(Text::verbatim(results.study.arms[arm].name), diverged);
    plot.series.push_back(std::move(series));
  }
  return plot;
}

Plot heat_map(const StudyResults& results, const Slice& slice, size_t arm, const GridAxis& across,
              const GridAxis& up) {
  HeatMap map{.x_edges = unit_edges(across.levels.size()),
              .y_edges = unit_edges(up.levels.size()),
              .scale = scale_of(results, slice)};
  for (size_t row = 0; row < up.levels.size(); ++row) {
    for (size_t column = 0; column < across.levels.size(); ++column) {
      const Cell& cell = results.cell(arm, slice.conditions[column * up.levels.size() + row]);
      const std::string& metric = results.conditions[cell.condition].metric;
      const int diverged = cell.diverged(metric);
      map.values.push_back(cell.estimate(metric).mean);
      map.links.push_back(median_run(cell, metric));
      const Text mean = map.links.back().empty() ? Text() : number(map.values.back());
      map.captions.push_back(diverged > 0 ? TR("%1 diverged").arg(diverged) : mean);
    }
  }
  return {.x = evenly_spaced(across), .y = evenly_spaced(up), .heat_map = std::move(map)};
}

}  // namespace

Figure sweep_view(const StudyResults& results, Selection selection) {
  // The last two axes are drawn, and the rest make panels. So does one whose levels have different metrics.
  const std::vector<GridAxis>& axes = results.study.axes;
  std::vector<size_t> drawn;
  for (size_t index = 0; index < axes.size(); ++index) {
    if (!judges(axes[index]) && axes[index].levels.size() > 1) drawn.push_back(index);
  }
  if (drawn.empty()) throw InputError(TR("This study has no axis to sweep along."));
  if (drawn.size() > 2) drawn.erase(drawn.begin(), drawn.end() - 2);
  std::vector<Panel> panels;
  for (const Slice& slice : slices_of(results, drawn, selection)) {
    if (drawn.size() == 1) {
      panels.push_back({Text::verbatim(slice.name), lines(results, slice, axes[drawn[0]])});
      continue;
    }
    for (size_t arm = 0; arm < results.study.arms.size(); ++arm) {
      const Text name = Text::verbatim(results.study.arms[arm].name);
      panels.push_back({slice.name.empty() ? name : TR("%1 at %2").arg(name).arg(slice.name),
                        heat_map(results, slice, arm, axes[drawn[0]], axes[drawn[1]])});
    }
  }
  return study_figure(results, drawn.size() == 1 ? TR("Means with 95% intervals") : TR("Means over the grid"),
                      TR("test split"), std::move(panels));
}

}  // namespace reclab
