#include "core/photonic/frame_panels.h"

#include <numbers>
#include <utility>

#include "core/data/image_set.h"
#include "core/photonic/view_parts.h"

namespace reclab::photonic {

constexpr std::array kFilmstripFrames{0, 1, 2, 4, 8, 16, 32};

Range up_to(float peak) { return {0, peak > 0 ? peak : 1}; }

Text frame_name(int t) {
  constexpr std::array kSubscripts{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  std::string name = "S";
  for (const char digit : std::to_string(t)) name += kSubscripts[digit - '0'];
  return Text::verbatim(name);
}

Text name_of(const Scene& scene, int label) {
  return label == kNoPrediction ? TR("overflow") : class_name(scene.settings, label);
}

Images frame_images(std::vector<Tile> tiles, ColourMap map, Range range, const Text& value_label) {
  const int count = static_cast<int>(tiles.size());
  return {std::move(tiles), count > 8 ? (count + 1) / 2 : count, TR("x (px)"), TR("y (px)"), map, range,
          value_label};
}

Tile amplitude_tile(const Frame& frame, int channel, const Text& caption) {
  Tile tile{caption, kImageSide, kImageSide};
  for (const auto voxel : std::span(frame.field).subspan(channel * kImagePixels, kImagePixels)) {
    tile.values.push_back(std::sqrt(std::norm(voxel)));
  }
  return tile;
}

Tile phase_tile(float peak_amplitude, const Frame& frame, int channel, const Text& caption) {
  Tile tile{caption, kImageSide, kImageSide};
  for (const auto voxel : std::span(frame.field).subspan(channel * kImagePixels, kImagePixels)) {
    tile.values.push_back(std::arg(voxel));
    tile.brightness.push_back(std::min(1.0F, std::sqrt(std::norm(voxel)) / (0.35F * peak_amplitude)));
  }
  return tile;
}

Images phase_images(std::vector<Tile> tiles) {
  return frame_images(std::move(tiles), ColourMap::Cyclic, {-std::numbers::pi, std::numbers::pi},
                      TR("arg S (rad)"));
}

Panel filmstrip_panel(const Scene& scene, const Journey& journey, std::optional<int> marked) {
  std::vector<Tile> tiles;
  for (const int t : kFilmstripFrames) {
    const Frame& frame = journey.frames[t];
    const Text caption =
        t == 0 ? TR("S₀ = Q")
               : TR("%1: %2").arg(frame_name(t)).arg(name_of(scene, prediction(frame.detectors)));
    Tile& tile = tiles.emplace_back(Tile{caption, kImageSide, kImageSide, total_intensity(frame)});
    for (float& value : tile.values) value = std::sqrt(value);
    tile.emphasised = t == marked;
  }
  const Text title =
      journey.label
          ? TR("Amplitude and answer after each pass (label: %1)").arg(name_of(scene, *journey.label))
          : TR("Amplitude and answer after each pass");
  return {title, frame_images(std::move(tiles), ColourMap::Sequential,
                              up_to(std::sqrt(journey.peak_intensity)), TR("|S|"))};
}

Panel phase_strip_panel(const Journey& journey) {
  std::vector<Tile> tiles;
  tiles.reserve(kFilmstripFrames.size());
  for (const int t : kFilmstripFrames)
    tiles.push_back(phase_tile(journey.peak_amplitude, journey.frames[t], 0, frame_name(t)));
  return {TR("Phase of channel 1"), phase_images(std::move(tiles))};
}

Panel detector_history_panel(const Scene& scene, const Journey& journey) {
  const int followed = journey.label.value_or(std::max(0, prediction(journey.frames.back().detectors)));
  Series own{TR("detector for %1").arg(name_of(scene, followed)), Mark::LineAndPoints, 0};
  Series rival{TR("brightest other"), Mark::DashedLine, 1};
  for (int t = 1; t <= kLastFrame; ++t) {
    Scores others = journey.frames[t].detectors;
    own.x.push_back(t);
    own.y.push_back(std::exchange(others[followed], 0.0F));
    rival.y.push_back(std::ranges::max(others));
  }
  rival.x = own.x;
  return {TR("Detectors"),
          Plot{pass_axis(kLastFrame), {TR("intensity"), up_to(1.1F * journey.peak_detected)}, {own, rival}}};
}

}  // namespace reclab::photonic
