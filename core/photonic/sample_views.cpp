#include "core/analysis/trajectory.h"
#include "core/data/image_set.h"
#include "core/photonic/cavity.h"
#include "core/photonic/fates.h"
#include "core/photonic/frame_panels.h"
#include "core/photonic/parameters.h"
#include "core/photonic/view_parts.h"
#include "core/photonic/views.h"

namespace reclab::photonic {
namespace {

const Frame& frame_on_show(const Scene& scene, const Journey& journey) {
  if (scene.cursor.time < 0 || scene.cursor.time > kLastFrame) {
    throw InputError(TR("The frames go from 0 to %1.").arg(kLastFrame));
  }
  return journey.frames[scene.cursor.time];
}

int answer_on_show(const Scene& scene, const Journey& journey) {
  return scene.cursor.time == 0 ? kNoPrediction : prediction(frame_on_show(scene, journey).detectors);
}

}  // namespace

Figure field_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  const Frame& frame = frame_on_show(scene, *journey);
  std::vector<Tile> amplitudes;
  std::vector<Tile> phases;
  for (int channel = 0; channel < scene.settings.integer(kChannels); ++channel) {
    const Text caption = TR("channel %1").arg(channel + 1);
    amplitudes.push_back(amplitude_tile(frame, channel, caption));
    phases.push_back(phase_tile(journey->peak_amplitude, frame, channel, caption));
  }
  const Text name = frame_name(scene.cursor.time);
  return {TR("The optical field %1").arg(name),
          provenance(scene, journey->origin),
          {{TR("Amplitude of %1").arg(name), frame_images(std::move(amplitudes), ColourMap::Sequential,
                                                          up_to(journey->peak_amplitude), TR("|S|"))},
           {TR("Phase of %1").arg(name), phase_images(std::move(phases))}}};
}

Figure detector_plane_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  Tile plane{{}, kImageSide, kImageSide, total_intensity(frame_on_show(scene, *journey))};
  const Machine machine(scene.settings);
  for (int k = 0; k < kClasses; ++k) {
    const Detector& detector = machine.detectors[k];
    plane.boxes.push_back({detector.left, detector.top, detector.side, detector.side,
                           Text::verbatim(std::to_string(k)), k == answer_on_show(scene, *journey)});
  }
  return {
      TR("The ten detector regions"),
      provenance(scene, journey->origin),
      {{TR("Detector plane at %1").arg(frame_name(scene.cursor.time)),
        frame_images({plane}, ColourMap::Sequential,
                     up_to(scene.cursor.time == 0 ? journey->peak_intensity : journey->peak_exit_intensity),
                     TR("intensity"))}}};
}

Figure detectors_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  const int answer = answer_on_show(scene, *journey);
  Series others{{}, Mark::Bars, 0};
  Series brightest{{}, Mark::Bars, 1};
  for (int k = 0; k < kClasses; ++k) {
    Series& bars = k == answer ? brightest : others;
    bars.x.push_back(k);
    bars.y.push_back(frame_on_show(scene, *journey).detectors[k]);
  }
  const float peak = std::max(journey->peak_detected,
                              scene.cursor.time == 0 ? std::ranges::max(journey->frames[0].detectors) : 0);
  const Text verdict = scene.cursor.time == 0      ? TR("No pass yet")
                       : answer == kNoPrediction   ? TR("Overflow (drawn in green)")
                       : !journey->label           ? TR("Reads %1")
                       : answer == *journey->label ? TR("Reads %1: right")
                                                   : TR("Reads %1: wrong");
  return {TR("The light on each detector at %1").arg(frame_name(scene.cursor.time)),
          provenance(scene, journey->origin),
          {{verdict.arg(name_of(scene, answer)), Plot{class_axis(scene, TR("detector")),
                                                      {TR("intensity"), up_to(1.05F * peak)},
                                                      {others, brightest}}}}};
}

Figure filmstrip_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  return {TR("One image going round"),
          provenance(scene, journey->origin),
          {filmstrip_panel(scene, *journey, scene.cursor.time)}};
}

Figure frames_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  return {TR("One image going round"),
          provenance(scene, journey->origin),
          {filmstrip_panel(scene, *journey, std::nullopt), phase_strip_panel(*journey),
           detector_history_panel(scene, *journey)}};
}

Figure stability_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  const Cavity cavity(Machine(scene.settings), scene.run->latest->weights, journey->question);
  const Amplification gains = amplification_along(cavity, kLastFrame);
  std::vector<double> passes(kLastFrame);
  std::iota(passes.begin(), passes.end(), 1);
  return {TR("What each pass does to a small disturbance"),
          provenance(scene, journey->origin),
          {{TR("Growth of a disturbance in one pass"),
            Plot{pass_axis(kLastFrame),
                 {.label = TR("amplitude ratio"), .logarithmic = true},
                 {{TR("worst case"), Mark::Line, 1, passes, gains.worst_case},
                  {TR("carried from pass 1"), Mark::Line, 0, passes, gains.carried},
                  {TR("no growth"), Mark::DashedLine, 2, {1, kLastFrame}, {1, 1}}}}}}};
}

Figure distances_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  const Overlaps overlaps = overlaps_of(journey->frames);
  HeatMap map{.scale = {.label = TR("distance"), .logarithmic = true}};
  map.x_edges = map.y_edges = unit_edges(kLastFrame + 1);
  // The diagonal, and frames that agree to rounding, would be gaps on a logarithmic scale.
  const double floor = 1e-6 * overlaps.norm(0);
  for (int i = 0; i <= kLastFrame; ++i) {
    for (int j = 0; j <= kLastFrame; ++j) map.values.push_back(std::max(overlaps.distance(i, j), floor));
  }
  return {TR("The distance between every two frames"),
          provenance(scene, journey->origin),
          {{TR("Between frames"), Plot{.x = {TR("frame")}, .y = {TR("frame")}, .heat_map = std::move(map)}}}};
}

Figure path_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  // S₀ is the bare question, and its distance from all the rest would take up the first component.
  const std::vector<std::complex<double>> path =
      overlaps_of(std::span(journey->frames).subspan(1)).principal_path();
  Series frames{TR("S₁ to S₃₂"), Mark::LineAndPoints, 0};
  for (const auto point : path) {
    frames.x.push_back(point.real());
    frames.y.push_back(point.imag());
  }
  const Series first{TR("S₁"), Mark::Points, 1, {frames.x.front()}, {frames.y.front()}};
  return {TR("The state's path in its first two principal components"),
          provenance(scene, journey->origin),
          {{describe(behaviour_of(journey->frames)), Plot{.x = {TR("component 1")},
                                                          .y = {TR("component 2")},
                                                          .series = {frames, first},
                                                          .portrait = true}}}};
}

}  // namespace reclab::photonic
