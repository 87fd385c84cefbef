#include "core/figure/comparison.h"
#include <algorithm>
#include <utility>

namespace reclab {

namespace {

Text joint_provenance(const std::vector<Labelled>& all) {
  Text words = all.front().figure.provenance;
  for (size_t i = 1; i < all.size(); ++i) words = TR("%1; %2").arg(words).arg(all[i].figure.provenance);
  return words;
}

bool can_share_axes(const Panel& a, const Panel& b) {
  const auto* one = std::get_if<Plot>(&a.content);
  const auto* other = std::get_if<Plot>(&b.content);
  return one != nullptr && other != nullptr && !one->heat_map && !other->heat_map &&
         one->x.label == other->x.label && one->y.label == other->y.label;
}

void make_room(Axis& axis, const Axis& other) {
  axis.range = axis.range && other.range ? std::optional(Range{std::min(axis.range->low, other.range->low),
                                                               std::max(axis.range->high, other.range->high)})
                                         : std::nullopt;
  if (axis.ticks != other.ticks) axis.ticks.clear();
}

void add_run(const Plot& own, const Text& label, int place, int runs, Plot& shared) {
  make_room(shared.x, own.x);
  make_room(shared.y, own.y);
  const auto is_named = [](const Series& series) {
    return series.colour != kMutedColour && !series.name.empty();
  };
  const bool several = std::ranges::count_if(own.series, is_named) > 1;
  bool has_line = false;
  for (Series series : own.series) {
    if (series.colour == kMutedColour) {
      if (std::ranges::count(shared.series, series) == 0) shared.series.push_back(std::move(series));
      continue;
    }
    if (several && is_named(series)) {
      series.name = TR("%1: %2").arg(label).arg(series.name);
    } else if (!several) {
      series.name = label;
    }
    series.colour = place;
    series.links.clear();
    if (series.mark == Mark::Line && std::exchange(has_line, true)) series.mark = Mark::DashedLine;
    if (series.mark == Mark::Bars) {
      const double gap = series.x.size() > 1 ? std::min(1.0, std::abs(series.x[1] - series.x[0])) : 1;
      for (double& x : series.x) x += 0.9 * gap * ((place + 0.5) / runs - 0.5);
    }
    shared.series.push_back(std::move(series));
  }
  for (size_t i = 0; i < own.marker_labels.size(); ++i) {
    shared.markers.push_back(own.markers[i]);
    shared.marker_labels.push_back(own.marker_labels[i]);
  }
}

}  // namespace

Figure side_by_side(const std::vector<Labelled>& all) {
  if (all.size() == 1) return all.front().figure;
  Figure joint{all.front().figure.title, joint_provenance(all), {}, static_cast<int>(all.size())};
  size_t rows = 0;
  for (const Labelled& one : all) rows = std::max(rows, one.figure.panels.size());
  for (size_t row = 0; row < rows; ++row) {
    for (const auto& [label, figure] : all) {
      Panel& panel =
          joint.panels.emplace_back(row < figure.panels.size() ? figure.panels[row] : Panel{{}, Images()});
      if (row == 0) panel.title = TR("%1: %2").arg(label).arg(panel.title);
    }
  }
  return joint;
}

Figure overlaid(const std::vector<Labelled>& all) {
  Figure joint = all.front().figure;
  const auto fits = [&](const Labelled& one) {
    return std::ranges::equal(one.figure.panels, joint.panels, can_share_axes);
  };
  if (all.size() == 1 || !std::ranges::all_of(all, fits)) return side_by_side(all);
  joint.provenance = joint_provenance(all);
  joint.table = nullptr;
  for (size_t index = 0; index < joint.panels.size(); ++index) {
    Plot& shared = std::get<Plot>(joint.panels[index].content);
    shared = {.x = shared.x, .y = shared.y, .portrait = shared.portrait};
    for (int place = 0; place < std::ssize(all); ++place) {
      const Panel& own = all[place].figure.panels[index];
      // A title that states one run's result must not stand over them all.
      if (own.title != all.front().figure.panels[index].title)
        joint.panels[index].title = joint.panels.size() == 1 ? joint.title : Text();
      add_run(std::get<Plot>(own.content), all[place].label, place, static_cast<int>(all.size()), shared);
    }
  }
  return joint;
}

}  // namespace reclab
