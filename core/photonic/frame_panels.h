#pragma once

#include "core/photonic/journey.h"

// Pictures of frames, and panels of one image's journey.
namespace reclab::photonic {

Range up_to(float peak);
Text frame_name(int t);
Text name_of(const Scene& scene, int label);
Images frame_images(std::vector<Tile> tiles, ColourMap map, Range range, const Text& value_label);
Tile amplitude_tile(const Frame& frame, int channel, const Text& caption);
Tile phase_tile(float peak_amplitude, const Frame& frame, int channel, const Text& caption);
Images phase_images(std::vector<Tile> tiles);
Panel filmstrip_panel(const Scene& scene, const Journey& journey, std::optional<int> marked);
Panel phase_strip_panel(const Journey& journey);
Panel detector_history_panel(const Scene& scene, const Journey& journey);

}  // namespace reclab::photonic
