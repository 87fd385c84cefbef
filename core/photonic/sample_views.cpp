#include <numbers>
#include <tuple>
#include <utility>

#include "core/data/strokes.h"
#include "core/figure/memo.h"
#include "core/photonic/cavity.h"
#include "core/photonic/evaluation.h"
#include "core/photonic/parameters.h"
#include "core/photonic/questions.h"
#include "core/photonic/view_parts.h"
#include "core/photonic/views.h"

namespace reclab::photonic {
namespace {

constexpr std::array kFilmstripFrames{0, 1, 2, 4, 8, 16, 32};

/// One image going round.
struct Journey {
  Question question;
  std::optional<int> label;  ///< A sketch has none.
  Text origin;
  std::vector<Frame> frames;
  // The largest values in any frame, so that every frame is drawn to one scale.
  float peak_amplitude = 0;
  float peak_intensity = 0;
  float peak_exit_intensity = 0;
  float peak_detected = 0;
};

std::vector<float> total_intensity(const Frame& frame) {
  std::vector<float> sums(kImagePixels);
  for (size_t voxel = 0; voxel < frame.field.size(); ++voxel)
    sums[voxel % kImagePixels] += std::norm(frame.field[voxel]);
  return sums;
}

Journey traced(const Scene& scene, const Question& question, std::optional<int> label, Text origin) {
  const Batch one{1, [&](int) { return Example{question}; }};
  auto trajectories = make_fused_backend()->trace(Machine(scene.settings), scene.run->latest->weights, one,
                                                  kLastFrame, Keep::Fields);
  return {question, label, std::move(origin), std::move(trajectories[0].frames)};
}

Journey stored_journey(const Scene& scene, const Text& source) {
  const int sample = scene.cursor.sample;
  Trajectory stored = stored_trajectory(*scene.run->evaluation, sample);
  Question question{{}, RandomKey(scene.run->seed, "stored question")};
  const float share = Machine(scene.settings).injection();
  for (int pixel = 0; pixel < kImagePixels; ++pixel)
    question.image[pixel] = stored.frames[0].field[pixel].real() / share;
  return {question, stored.label, TR("%1, stored test sample %2").arg(source).arg(sample),
          std::move(stored.frames)};
}

Journey follow(const Scene& scene) {
  const Run& run = *scene.run;
  if (!scene.cursor.sketch.empty()) {
    return traced(scene,
                  ask(render_strokes(scene.cursor.sketch), scene.settings, RandomKey(run.seed, "sketch")),
                  std::nullopt, TR("your drawing"));
  }
  const Text source = source_title(scene.settings.word(kDataSource));
  std::shared_ptr<const ImageSet> images;
  try {
    images = open_image_set(scene.settings);
  } catch (const InputError&) {
    const bool stored =
        run.tested_under(scene.settings) && scene.cursor.sample < stored_trajectory_count(*run.evaluation);
    if (!stored) throw;
    return stored_journey(scene, source);
  }
  const int sample = scene.cursor.sample;
  if (sample >= images->size(Split::Validation)) {
    throw InputError(TR("The validation samples of %1 go from 0 to %2.")
                         .arg(source)
                         .arg(images->size(Split::Validation) - 1));
  }
  const Example example =
      held_out_batch(*images, Split::Validation, sample, 1, scene.settings, run.seed).example(0);
  return traced(scene, example.question, example.label,
                TR("%1, validation sample %2").arg(source).arg(sample));
}

std::shared_ptr<const Journey> journey_of(const Scene& scene) {
  static Memo<std::tuple<std::shared_ptr<const Checkpoint>, Settings, int, std::vector<Stroke>>, Journey>
      memo;
  return memo.get({scene.run->latest, scene.settings, scene.cursor.sample, scene.cursor.sketch}, [&] {
    Journey journey = follow(scene);
    const auto raise = [](float& peak, float value) {
      peak = std::isfinite(value) && value > peak ? value : peak;
    };
    float peak_voxel = 0;
    for (const Frame& frame : journey.frames) {
      for (const auto voxel : frame.field) raise(peak_voxel, std::norm(voxel));
      for (const float sum : total_intensity(frame)) raise(journey.peak_intensity, sum);
      // The question is much brighter than what reaches the exit, where the detectors are.
      if (&frame == &journey.frames.front()) continue;
      for (const float sum : total_intensity(frame)) raise(journey.peak_exit_intensity, sum);
      for (const float detected : frame.detectors) raise(journey.peak_detected, detected);
    }
    journey.peak_amplitude = std::sqrt(peak_voxel);
    return journey;
  });
}

Range up_to(float peak) { return {0, peak > 0 ? peak : 1}; }

Text frame_name(int t) {
  constexpr std::array kSubscripts{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  std::string name = "S";
  for (const char digit : std::to_string(t)) name += kSubscripts[digit - '0'];
  return Text::verbatim(name);
}

Text name_of(const Scene& scene, int label) {
  return label == kNoPrediction ? TR("overflow") : class_name(scene.settings.word(kDataSource), label);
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

Tile phase_tile(const Journey& journey, const Frame& frame, int channel, const Text& caption) {
  Tile tile{caption, kImageSide, kImageSide};
  for (const auto voxel : std::span(frame.field).subspan(channel * kImagePixels, kImagePixels)) {
    tile.values.push_back(std::arg(voxel));
    tile.brightness.push_back(std::min(1.0F, std::sqrt(std::norm(voxel)) / (0.35F * journey.peak_amplitude)));
  }
  return tile;
}

Images phase_images(std::vector<Tile> tiles) {
  return frame_images(std::move(tiles), ColourMap::Cyclic, {-std::numbers::pi, std::numbers::pi},
                      TR("arg S (rad)"));
}

Panel filmstrip_panel(const Scene& scene, const Journey& journey, bool mark_cursor) {
  std::vector<Tile> tiles;
  for (const int t : kFilmstripFrames) {
    const Frame& frame = journey.frames[t];
    const Text caption =
        t == 0 ? TR("S₀ = Q")
               : TR("%1: %2").arg(frame_name(t)).arg(name_of(scene, prediction(frame.detectors)));
    Tile& tile = tiles.emplace_back(Tile{caption, kImageSide, kImageSide, total_intensity(frame)});
    for (float& value : tile.values) value = std::sqrt(value);
    tile.emphasised = mark_cursor && t == scene.cursor.time;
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
    tiles.push_back(phase_tile(journey, journey.frames[t], 0, frame_name(t)));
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
    phases.push_back(phase_tile(*journey, frame, channel, caption));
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
          {{verdict.arg(name_of(scene, answer)),
            Plot{class_axis(TR("detector")), {TR("intensity"), up_to(1.05F * peak)}, {others, brightest}}}}};
}

Figure filmstrip_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  return {TR("One image going round"),
          provenance(scene, journey->origin),
          {filmstrip_panel(scene, *journey, true)}};
}

Figure frames_view(const Scene& scene) {
  const auto journey = journey_of(scene);
  return {TR("One image going round"),
          provenance(scene, journey->origin),
          {filmstrip_panel(scene, *journey, false), phase_strip_panel(*journey),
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

}  // namespace reclab::photonic
