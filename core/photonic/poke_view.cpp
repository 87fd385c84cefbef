#include <cmath>
#include "core/analysis/disturbance.h"
#include "core/photonic/cavity.h"
#include "core/photonic/frame_panels.h"
#include "core/photonic/view_parts.h"
#include "core/photonic/views.h"

namespace reclab::photonic {

namespace {

void paint(const Poke& poke, float amplitude, Dynamics::Vector& state) {
  constexpr float kBrush = 1.6F;
  const int channels = static_cast<int>(state.size()) / (2 * kImagePixels);
  float* real_plane = &state[std::clamp(poke.part, 0, channels - 1) * 2 * kImagePixels];
  for (int y = 0; y < kImageSide; ++y) {
    for (int x = 0; x < kImageSide; ++x) {
      float nearest = INFINITY;
      for (const Point place : poke.places)
        nearest = std::min(nearest, std::hypot(static_cast<float>(x) + 0.5F - place.x,
                                               static_cast<float>(y) + 0.5F - place.y));
      real_plane[y * kImageSide + x] += amplitude * std::clamp(kBrush + 0.5F - nearest, 0.0F, 1.0F);
    }
  }
}

Tile amplitudes_of(const Dynamics::Vector& state, const Text& caption) {
  Tile tile{caption, kImageSide, kImageSide, std::vector<float>(kImagePixels)};
  for (size_t at = 0; at < state.size(); ++at) tile.values[at % kImagePixels] += state[at] * state[at];
  for (float& value : tile.values) value = std::sqrt(value);
  return tile;
}

}  // namespace

Figure poke_view(const Scene& scene) {
  constexpr std::array kLater{0, 1, 2, 4, 8};
  const auto journey = journey_of(scene);
  const Cavity cavity(Machine(scene.settings), scene.run->latest->weights, journey->question);
  const Poke poke = scene.cursor.poke.value_or(Poke{2, {{8, 8}, {10, 10}, {12, 12}, {14, 14}}});
  const Disturbance paths(
      cavity, std::max(kLastFrame, poke.time + kLater.back()), poke.time,
      [&](Dynamics::Vector& state) { paint(poke, 2 * poke.strength * journey->peak_amplitude, state); });
  Figure figure{TR("A painted frame beside the undisturbed one"), provenance(scene, journey->origin), {}, 3};
  for (const auto& [title, states] : {std::pair(TR("Undisturbed"), &paths.calm),
                                      {TR("Painted on at pass %1").arg(paths.time), &paths.disturbed}}) {
    std::vector<Tile> tiles;
    for (const int later : kLater) {
      const int t = paths.time + later;
      const Text answer = t == 0 ? TR("dark") : name_of(scene, prediction(cavity.readout((*states)[t])));
      tiles.push_back(amplitudes_of((*states)[t], TR("%1: %2").arg(frame_name(t)).arg(answer)));
    }
    Images frames = frame_images(std::move(tiles), ColourMap::Sequential,
                                 up_to(std::sqrt(journey->peak_intensity)), TR("|S|"));
    frames.columns = 3;
    figure.panels.push_back({title, std::move(frames)});
  }
  figure.panels.push_back(paths.distance_panel(TR("pass")));
  return figure;
}

}  // namespace reclab::photonic
