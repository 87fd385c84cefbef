#include "app/figures/sheet.h"
#include <climits>
#include <cmath>
#include "core/figure/table.h"
#include "core/registry.h"
#include "core/study/views.h"
#include "core/text/lookup.h"
#include "widgets/drawing/scale.h"

namespace reclab {

namespace {

const StudyView& study_view(const std::string& name) {
  return study_views()[index_of(name, names_of(study_views()), TR("Unknown view \"%1\"."))];
}

/// One view of each source, under its label. A run without that view is an InputError that names it.
std::vector<Labelled> draw_each(const std::vector<Source>& sources, const std::string& view) {
  std::vector<Labelled> all;
  for (const Source& source : sources) {
    try {
      all.push_back({source.label(),
                     find_view(find_system(source.scene.run->experiment.system), view).draw(source.scene)});
    } catch (const InputError& error) {
      if (sources.size() == 1) throw;
      throw InputError(TR("%1: %2").arg(source.label()).arg(error.message()));
    }
  }
  return all;
}

/// `time` moves every source's cursor.
Figure draw_part(SheetPart part, std::optional<int> time) {
  for (Source& source : part.sources) {
    source.scene.cursor.time = time.value_or(source.scene.cursor.time);
    if (time) source.scene.cursor.cloud = {};
  }
  return part.draw();
}

Figure draw_parts(const std::vector<SheetPart>& parts, std::optional<int> time) {
  if (parts.size() == 1) return draw_part(parts.front(), time);
  Figure all{.columns = 2};
  std::vector<Text> sources;
  for (const SheetPart& part : parts) {
    Figure figure;
    try {
      figure = draw_part(part, time);
    } catch (const InputError& error) {
      throw InputError(TR("%1: %2").arg(part.title()).arg(error.message()));
    }

    std::ranges::move(figure.panels, std::back_inserter(all.panels));
    if (std::ranges::count(sources, figure.provenance) > 0) continue;
    all.provenance =
        sources.empty() ? figure.provenance : TR("%1; %2").arg(all.provenance).arg(figure.provenance);
    sources.push_back(figure.provenance);
  }
  if (all.panels.size() == 3) all.columns = 3;
  return all;
}

Range spanning(Range a, Range b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }

/// So that a height or a colour means the same in every frame.
void share_scales(std::vector<Figure>& frames, size_t panel) {
  std::vector<Plot*> plots;
  std::vector<Images*> images;
  for (Figure& frame : frames) {
    if (panel >= frame.panels.size()) return;
    if (auto* plot = std::get_if<Plot>(&frame.panels[panel].content)) plots.push_back(plot);
    if (auto* tiles = std::get_if<Images>(&frame.panels[panel].content)) images.push_back(tiles);
  }
  for (const Images* one : images) images.front()->range = spanning(images.front()->range, one->range);
  for (Images* one : images) one->range = images.front()->range;
  if (plots.empty()) return;
  for (const auto& [axis, scale_of] : {std::pair(&Plot::x, &Scale::along_x), {&Plot::y, &Scale::along_y}}) {
    const auto limits = [scale_of = scale_of](const Plot* plot) {
      return Range{scale_of(*plot).value_at(0), scale_of(*plot).value_at(1)};
    };
    Range all = limits(plots.front());
    for (const Plot* plot : plots) all = spanning(all, limits(plot));
    if (std::ranges::count(plots, all, limits) == std::ssize(plots)) continue;
    for (Plot* plot : plots) {
      (plot->*axis).range = all;
      (plot->*axis).exact = true;
    }
  }
}

/// From the first step to the last that every source has.
std::vector<int> times_along(const std::vector<SheetPart>& parts, int64_t most) {
  int last = INT_MAX;
  for (const SheetPart& part : parts) last = std::min(last, last_common_time(part.sources));
  std::vector<int> times(last == INT_MAX ? 2 : std::clamp<int64_t>(most, 2, last + 1));
  for (int i = 0; i < std::ssize(times); ++i)
    times[i] =
        static_cast<int>(std::lround(static_cast<double>(i) * last / static_cast<double>(times.size() - 1)));
  return times;
}

}  // namespace

Figure SheetPart::draw() const {
  Figure figure = study ? study_view(view).draw(*study, condition)
                        : (side_by_side ? reclab::side_by_side : overlaid)(draw_each(sources, view));
  apply_look(look, figure);
  return figure;
}

int last_common_time(const std::vector<Source>& sources) {
  int last = INT_MAX;
  for (const Source& source : sources)
    last = std::min(last, find_system(source.scene.run->experiment.system).steps(source.scene.settings));
  return last;
}

Text SheetPart::title() const {
  if (study) return study_view(view).title;
  const Text name = find_view(find_system(sources.front().scene.run->experiment.system), view).title;
  return TR("%1 · %2").arg(name).arg(sources.size() == 1 ? sources.front().label()
                                                         : TR("%1 runs").arg(sources.size()));
}

std::vector<SheetPart> as_framed(const SheetPart& part, const std::vector<Framing>& framings) {
  if (std::ranges::count(framings, Framing()) == std::ssize(framings)) return {part};
  std::vector<SheetPart> parts(framings.size(), part);
  for (int64_t panel = 0; panel < std::ssize(parts); ++panel) {
    if (parts.size() > 1) parts[panel].look.set(kPanelNumber, panel + 1);
    take_framing(framings[panel], parts[panel].look);
  }
  return parts;
}

std::vector<Figure> Sheet::draw(bool animated) const {
  constexpr int kMostAnimatedFrames = 64;
  if (parts.empty()) throw InputError(TR("The figure has no panel yet."));
  const int64_t wanted = page.integer(kPageFrames);
  std::vector<Figure> frames;
  if (!animated && wanted == 0) {
    frames = {draw_parts(parts, {})};
  } else {
    const std::vector<int> times = times_along(parts, wanted > 0 ? wanted : kMostAnimatedFrames);
    for (const int time : times) frames.push_back(draw_parts(parts, time));
    // A gap is never equal to itself, and the printed numbers are.
    const auto printed = [](const Figure& frame) { return to_json(Figure{.panels = frame.panels}); };
    if (std::ranges::adjacent_find(frames, std::not_equal_to(), printed) == frames.end())
      throw InputError(
          TR("This figure is the same at every step, so it has no frames. Choose a view that the scrubber "
             "changes."));
    for (size_t panel = 0; panel < frames.front().panels.size(); ++panel) share_scales(frames, panel);
    Figure contact{TR("%1, in %2 frames")
                       .arg(parts.size() == 1 ? parts.front().title() : TR("Several views"))
                       .arg(times.size()),
                   frames.front().provenance};
    for (size_t i = 0; i < frames.size(); ++i) {
      Text& title = frames[i].panels.front().title;
      title = TR("t = %1 · %2").arg(times[i]).arg(title);
      if (!animated) std::ranges::copy(frames[i].panels, std::back_inserter(contact.panels));
    }
    const auto each = static_cast<int>(frames.front().panels.size());
    contact.columns = each > 1 ? each : static_cast<int>(std::ceil(std::sqrt(frames.size())));
    if (!animated) frames = {contact};
  }
  for (Figure& frame : frames) apply_page(page, frame);
  return frames;
}

}  // namespace reclab
