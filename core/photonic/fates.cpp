#include "core/photonic/fates.h"

#include <fmt/core.h>

#include "core/data/corruption.h"
#include "core/numerics/thread_pool.h"
#include "core/photonic/questions.h"

namespace reclab::photonic {
namespace {

std::vector<int> answers_of(std::span<const Frame> frames) {
  std::vector<int> answers;
  for (const Frame& frame : frames.subspan(1)) answers.push_back(prediction(frame.detectors));
  return answers;
}

double relative_distance(const Frame& frame, const Frame& reference) {
  double squares = 0;
  for (size_t voxel = 0; voxel < frame.field.size(); ++voxel)
    squares += std::norm(frame.field[voxel] - reference.field[voxel]);
  return std::sqrt(squares) / reference.norm;
}

}  // namespace

Overlaps overlaps_of(std::span<const Frame> frames) {
  std::vector<std::span<const std::complex<float>>> states;
  for (const Frame& frame : frames) states.emplace_back(frame.field);
  return Overlaps(states);
}

Behaviour behaviour_of(std::span<const Frame> frames) {
  return classify(overlaps_of(frames.subspan(1)), answers_of(frames));
}

std::vector<Followed> follow_samples(const Frozen& frozen, Split split, int samples, const Monitor& monitor) {
  constexpr int kAtOnce = 16;
  Machine machine(frozen.settings);
  // Shot noise would flip the answers of a state that stands still.
  machine.photons = 0;
  Settings clean = frozen.settings;
  clean.set(kCorruptionSeverity, 0.0);
  std::vector<Followed> all(std::min(samples, frozen.images.size(split)));
  for (int first = 0; first < std::ssize(all); first += kAtOnce) {
    if (!monitor(1)) throw Cancelled();
    const int count = std::min(kAtOnce, static_cast<int>(all.size()) - first);
    const auto trace = [&](const Settings& settings) {
      const Batch batch = held_out_batch(frozen.images, split, first, count, settings, frozen.seed);
      return frozen.backend.trace(machine, frozen.weights, batch, kLastFrame, Keep::Fields);
    };
    const std::vector<Trajectory> spoiled = trace(frozen.settings);
    const std::vector<Trajectory> originals =
        clean == frozen.settings ? std::vector<Trajectory>() : trace(clean);
    parallel_for(count, [&](int64_t i) {
      const std::vector<Frame>& frames = spoiled[i].frames;
      Followed& one = all[first + i] = {spoiled[i].label, answers_of(frames), behaviour_of(frames)};
      for (size_t t = 0; t < frames.size(); ++t)
        one.from_clean.push_back(originals.empty() ? 0
                                                   : relative_distance(frames[t], originals[i].frames[t]));
    });
  }
  return all;
}

double share_of(std::span<const Followed> samples, Fate fate) {
  const auto count =
      std::ranges::count(samples, fate, [](const Followed& one) { return one.behaviour.fate; });
  return static_cast<double>(count) / static_cast<double>(samples.size());
}

std::vector<double> mean_distance_from_clean(std::span<const Followed> samples) {
  std::vector<double> means(kLastFrame + 1);
  for (const Followed& one : samples) {
    for (size_t t = 0; t < means.size(); ++t)
      means[t] += one.from_clean[t] / static_cast<double>(samples.size());
  }
  return means;
}

void record_fates(const Frozen& frozen, Split split, int samples, Evaluation& evaluation,
                  const Monitor& monitor) {
  if (samples == 0) return;
  const std::vector<Followed> all = follow_samples(frozen, split, samples, monitor);
  for (int index = 0; index < kFates; ++index) {
    const auto fate = static_cast<Fate>(index);
    evaluation.metrics[fmt::format("fates.{}", fate_name(fate))] = share_of(all, fate);
  }
  const std::vector<double> distances = mean_distance_from_clean(all);
  for (int t = 0; t <= kLastFrame; t = std::max(1, 2 * t))
    evaluation.metrics[fmt::format("distance_from_clean.{}", t)] = distances[t];
}

}  // namespace reclab::photonic
