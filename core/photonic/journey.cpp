#include "core/photonic/journey.h"

#include <tuple>

#include "core/data/strokes.h"
#include "core/figure/memo.h"
#include "core/photonic/evaluation.h"
#include "core/photonic/questions.h"

namespace reclab::photonic {
namespace {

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
  const float share = Machine(scene.settings).injection(0);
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
  if (scene.cursor.picture)
    return traced(scene, ask(*scene.cursor.picture, scene.settings, RandomKey(run.seed, "sketch")),
                  std::nullopt, TR("your picture"));
  const Text source = source_title(scene.settings);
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

}  // namespace

std::vector<float> total_intensity(const Frame& frame) {
  std::vector<float> sums(kImagePixels);
  for (size_t voxel = 0; voxel < frame.field.size(); ++voxel)
    sums[voxel % kImagePixels] += std::norm(frame.field[voxel]);
  return sums;
}

std::shared_ptr<const Journey> journey_of(const Scene& scene) {
  static Memo<
      std::tuple<std::shared_ptr<const Checkpoint>, Settings, int, std::vector<Stroke>, std::optional<Image>>,
      Journey>
      memo;
  return memo.get(
      {scene.run->latest, scene.settings, scene.cursor.sample, scene.cursor.sketch, scene.cursor.picture},
      [&] {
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

}  // namespace reclab::photonic
