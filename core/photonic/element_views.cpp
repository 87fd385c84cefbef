#include <fmt/format.h>
#include <cmath>
#include <numbers>
#include "core/data/image_set.h"
#include "core/figure/parts.h"
#include "core/photonic/frame_panels.h"
#include "core/photonic/parameters.h"
#include "core/photonic/realisation.h"
#include "core/photonic/views.h"
#include "core/photonic/volume.h"
#include "core/training/views.h"

namespace reclab::photonic {

namespace {

using Complexes = std::vector<std::complex<float>>;

/// One kind of passive element, as square tiles of complex transmissions.
struct Elements {
  Complexes values;
  int side = 0;
  int channels = 0;         ///< With a tile each. At 0 a slice has one tile for them all.
  const char* header = "";  ///< For a tile in its slice, and for a row and a column in that.
  Text x_label;
  Text y_label;

  [[nodiscard]] int per_slice() const { return std::max(channels, 1); }
};

Text weights_provenance(const Scene& scene) {
  return TR("Trained on %1 · %2")
      .arg(source_title(scene.run->experiment.settings))
      .arg(describe_scene(scene));
}

std::string table_of(const Elements& elements, const Machine& machine, const std::vector<float>& gains) {
  std::string table = fmt::format(
      "slice,{},amplitude,power_transmission,loss_db,phase_rad,optical_path_waves,slice_reach_px,slice_gain_"
      "db\n",
      elements.header);
  const int area = elements.side * elements.side;
  // Pixels count from 0, and channels from 1.
  const int first = elements.channels > 0 ? 0 : 1;
  for (int at = 0; at < std::ssize(elements.values); ++at) {
    const std::complex<float> value = elements.values[at];
    const int slice = at / area / elements.per_slice();
    const double turns = std::arg(value) / (2 * std::numbers::pi);
    fmt::format_to(std::back_inserter(table), "{},{}{},{},{:.7g},{:.7g},{:.7g},{:.7g},{:.7g},{},{:.7g}\n",
                   slice + 1,
                   elements.channels > 0 ? fmt::format("{},", at / area % elements.per_slice() + 1) : "",
                   at % area / elements.side + first, at % elements.side + first, std::abs(value),
                   std::norm(value), -to_decibels(std::abs(value)), std::arg(value),
                   turns - std::floor(turns), machine.reach(slice), to_decibels(gains[slice]));
  }
  return table;
}

Figure elements_figure(const Scene& scene, const Text& title,
                       const std::function<Elements(Realisation&, int channels)>& pick) {
  constexpr int kMostTiles = 32;
  const Machine machine(scene.settings);
  Realisation built = realise(machine, scene.run->latest->weights);
  const Elements elements = pick(built, machine.channels);
  const int area = elements.side * elements.side;
  const int count = static_cast<int>(elements.values.size()) / area;
  Images powers{{},     std::min(count, 8), elements.x_label, elements.y_label, ColourMap::Sequential,
                {0, 1}, TR("power ratio")};
  Images phases = phase_images({});
  std::tie(phases.columns, phases.x_label, phases.y_label, phases.value_label) =
      std::tuple(powers.columns, elements.x_label, elements.y_label, TR("phase (rad)"));
  for (int index = 0; index < std::min(count, kMostTiles); ++index) {
    const Text caption = (elements.channels > 0 ? TR("%1·%2") : TR("slice %1"))
                             .arg(index / elements.per_slice() + 1)
                             .arg(index % elements.per_slice() + 1);
    Tile& power = powers.tiles.emplace_back(Tile{caption, elements.side, elements.side});
    Tile& phase = phases.tiles.emplace_back(power);
    for (const std::complex<float> value : std::span(elements.values).subspan(index * area, area)) {
      power.values.push_back(std::norm(value));
      phase.values.push_back(std::arg(value));
    }
  }
  // The taps of a passive stencil each pass only a small share.
  powers.range.high = std::min(1.0, round_up(std::norm(std::ranges::max(
                                        elements.values, {}, [](auto value) { return std::norm(value); }))));
  const Text which = elements.channels == 0 ? title
                     : count > kMostTiles
                         ? TR("%1, by slice·channel (the first %2)").arg(title).arg(kMostTiles)
                         : TR("%1, by slice·channel").arg(title);
  Figure figure{title,
                weights_provenance(scene),
                {{TR("%1: transmission").arg(which), powers}, {TR("%1: phase").arg(which), phases}}};
  figure.table =
      own_table([elements, machine, gains = built.gains] { return table_of(elements, machine, gains); });
  return figure;
}

}  // namespace

Figure masks_view(const Scene& scene) {
  return elements_figure(scene, TR("Masks"), [](Realisation& built, int channels) {
    return Elements{std::move(built.masks), kImageSide,   channels,
                    "channel,y_px,x_px",    TR("x (px)"), TR("y (px)")};
  });
}

Figure stencils_view(const Scene& scene) {
  return elements_figure(scene, TR("Stencils"), [](Realisation& built, int channels) {
    return Elements{std::move(built.stencils), 3, channels, "channel,y_tap,x_tap", TR("x tap"), TR("y tap")};
  });
}

Figure couplers_view(const Scene& scene) {
  return elements_figure(scene, TR("Couplers"), [](Realisation& built, int channels) {
    return Elements{std::move(built.couplers), channels, 0, "to_channel,from_channel", TR("from channel − 1"),
                    TR("to channel − 1")};
  });
}

Figure response_view(const Scene& scene) {
  constexpr int kPoints = 256;
  const Kept& kept = scene.settings.kept();
  const Machine machine(scene.settings);
  const std::vector<double> rows =
      machine.response == Response::Measured && kept.arrays.contains("response/table")
          ? kept.values<double>("response/table")
          : std::vector<double>();
  std::array tables{Series{TR("table"), Mark::Points, 1}, Series{TR("table"), Mark::Points, 1}};
  for (size_t at = 0; at + 3 <= rows.size() && machine.alpha > 0; at += 3) {
    add_point(tables[0], rows[at] / machine.alpha, rows[at + 1] * rows[at + 1]);
    add_point(tables[1], rows[at] / machine.alpha, std::remainder(rows[at + 2], 2 * std::numbers::pi));
  }
  const double highest = tables[0].x.empty() ? 10 : 2 * tables[0].x.back();
  const double decades =
      tables[0].x.size() < 2 ? 4 : std::clamp(std::log10(2 * highest / tables[0].x[1]), 2.0, 12.0);
  std::vector<float> intensities(kPoints);
  for (int i = 0; i < kPoints; ++i)
    intensities[i] = static_cast<float>(highest * std::pow(10, decades * (i + 1 - kPoints) / kPoints));
  std::array curves{Series{TR("in the machine"), Mark::Line, 0}, Series{TR("in the machine"), Mark::Line, 0}};
  const Complexes factors = response_at(machine, intensities);
  for (int i = 0; i < kPoints; ++i) {
    add_point(curves[0], intensities[i], std::norm(factors[i]));
    add_point(curves[1], intensities[i], std::arg(factors[i]));
  }
  const Axis across{TR("intensity |z|²"), Range{intensities.front(), highest}, true};
  Plot power{across, {TR("power ratio")}, {curves[0]}};
  Plot phase{across, {TR("phase (rad)")}, {curves[1]}};
  add_unless_empty(power, tables[0]);
  add_unless_empty(phase, tables[1]);
  return {TR("The material's response"),
          weights_provenance(scene),
          {{TR("Transmission"), power}, {TR("Phase shift"), phase}},
          2};
}

}  // namespace reclab::photonic
