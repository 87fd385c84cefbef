#include "core/photonic/evaluation.h"

#include <fmt/core.h>

#include <chrono>
#include <set>

#include "core/analysis/classification.h"
#include "core/photonic/fates.h"
#include "core/photonic/parameters.h"
#include "core/photonic/questions.h"
#include "core/photonic/realisation.h"

namespace reclab::photonic {
namespace {

constexpr int kFrames = kLastFrame + 1;

/// The sums over samples for one pass.
struct PassTally {
  ClassificationTally answers;
  double norm = 0;
  double change = 0;
  std::vector<int32_t> predictions;
};

void add_trajectory(const Trajectory& trajectory, float logit_scale, std::vector<PassTally>& tallies) {
  for (size_t pass = 0; pass < tallies.size(); ++pass) {
    const Frame& frame = trajectory.frames[pass + 1];
    PassTally& tally = tallies[pass];
    tally.predictions.push_back(prediction(frame.detectors));
    // S_0 is no answer, so the first pass changes none.
    const int previous = tallies[pass > 0 ? pass - 1 : 0].predictions.back();
    tally.answers.add(frame.detectors, logit_scale, trajectory.label, previous);
    tally.norm += frame.norm;
    tally.change += frame.change;
  }
}

std::vector<Reading> readings_of(const PassTally& tally) {
  const auto samples = static_cast<double>(tally.predictions.size());
  return {{"accuracy", "1", tally.answers.accuracy()},
          {"cross_entropy", "nat", tally.answers.cross_entropy()},
          {"confidence", "1", tally.answers.confidence()},
          {"entropy", "nat", tally.answers.entropy()},
          {"state_change", "amplitude", tally.change / samples},
          {"state_norm", "amplitude", tally.norm / samples}};
}

/// `first` is the tally of the first pass.
std::vector<Reading> details_of(const PassTally& tally, const PassTally& first) {
  const ClassificationTally& answers = tally.answers;
  std::vector<Reading> details{
      {"gain", "1", answers.accuracy() - first.answers.accuracy()},
      {"error_ratio", "1", (1 - answers.accuracy()) / (1 - first.answers.accuracy())},
      {"confidence_right", "1", answers.confidence(true)},
      {"confidence_wrong", "1", answers.confidence(false)},
      {"entropy_right", "nat", answers.entropy(true)},
      {"entropy_wrong", "nat", answers.entropy(false)}};
  for (const auto [one, other] : kConfusablePairs)
    details.push_back({fmt::format("accuracy_{}v{}", one, other), "1", answers.pair_accuracy(one, other)});
  return details;
}

std::vector<Reading> transitions_into(const PassTally& tally) {
  const ClassificationTally& answers = tally.answers;
  const auto samples = static_cast<double>(tally.predictions.size());
  return {{"changed", "samples", answers.changed()},
          {"wrong_to_right", "samples", answers.wrong_to_right()},
          {"right_to_wrong", "samples", answers.right_to_wrong()},
          {"p_wrong_to_right", "1", answers.wrong_to_right() / samples},
          {"p_right_to_wrong", "1", answers.right_to_wrong() / samples}};
}

void record_every_pass(const std::vector<PassTally>& tallies, Evaluation& evaluation) {
  const int64_t passes = std::ssize(tallies);
  const auto append = [&](const Reading& reading) {
    Array& array =
        evaluation.arrays
            .try_emplace("evaluation/by_pass/" + reading.name, Array{{passes}, {"pass"}, {}, reading.unit})
            .first->second;
    std::get<std::vector<float>>(array.values).push_back(static_cast<float>(reading.value));
  };
  for (int pass = 1; pass <= passes; ++pass) {
    append({"pass", "1", static_cast<double>(pass)});
    for (const Reading& reading : readings_of(tallies[pass - 1])) append(reading);
    for (const Reading& reading : details_of(tallies[pass - 1], tallies[0])) append(reading);
    for (const Reading& reading : transitions_into(tallies[pass - 1])) {
      append(reading);
      if (pass > 1)
        evaluation.metrics[fmt::format("transitions_by_pass.{}.{}", pass, reading.name)] = reading.value;
    }
  }
}

void record_recurrences(const std::vector<PassTally>& tallies, const std::set<int32_t>& listed,
                        Evaluation& evaluation) {
  const auto record_classes = [&](const std::string& path, const PassTally& tally) {
    for (int k = 0; k < kClasses; ++k)
      evaluation.metrics[fmt::format("{}.{}", path, k)] = tally.answers.class_accuracy(k);
  };
  std::vector<int32_t> predictions;
  for (const int passes : listed) {
    const PassTally& tally = tallies[passes - 1];
    for (const auto& readings : {readings_of(tally), details_of(tally, tallies[0])}) {
      for (const Reading& reading : readings)
        evaluation.metrics[fmt::format("{}_by_recurrence.{}", reading.name, passes)] = reading.value;
    }
    record_classes(fmt::format("class_accuracy_by_recurrence.{}", passes), tally);
    predictions.insert(predictions.end(), tally.predictions.begin(), tally.predictions.end());
  }
  const int64_t rows = std::ssize(listed);
  evaluation.arrays["evaluation/recurrences"] = {
      {rows}, {"T"}, std::vector<int32_t>(listed.begin(), listed.end())};
  evaluation.arrays["evaluation/predictions"] = {
      {rows, std::ssize(predictions) / rows}, {"T", "sample"}, predictions};

  // The headline is at a T chosen before the test split is seen, never at the best one.
  const int64_t headline = evaluation.settings.integer(kRecurrences);
  evaluation.metrics["recurrences"] = static_cast<double>(headline);
  for (const Reading& reading : readings_of(tallies[headline - 1]))
    evaluation.metrics[reading.name] = reading.value;
  record_classes("class_accuracy", tallies[headline - 1]);
  double least = headline > 1 ? INFINITY : NAN;
  for (int64_t passes = 2; passes <= headline; passes *= 2)
    least =
        std::min(least, tallies[passes - 1].answers.accuracy() - tallies[passes / 2 - 1].answers.accuracy());
  evaluation.metrics["least_gain_per_doubling"] = least;
}

void record_frames(const Frozen& frozen, Evaluation& evaluation) {
  const Machine machine(frozen.settings);
  const int count =
      std::min(static_cast<int>(frozen.settings.integer(kStoredFrames)), frozen.images.size(Split::Test));
  if (count == 0) return;
  const Batch batch = held_out_batch(frozen.images, Split::Test, 0, count, frozen.settings, frozen.seed);
  std::vector<std::complex<float>> fields;
  std::vector<float> detectors;
  std::vector<int32_t> samples;
  std::vector<int32_t> labels;
  for (const Trajectory& trajectory :
       frozen.backend.trace(machine, frozen.weights, batch, kLastFrame, Keep::Fields)) {
    samples.push_back(static_cast<int32_t>(samples.size()));
    labels.push_back(trajectory.label);
    for (const Frame& frame : trajectory.frames) {
      fields.insert(fields.end(), frame.field.begin(), frame.field.end());
      detectors.insert(detectors.end(), frame.detectors.begin(), frame.detectors.end());
    }
  }
  Arrays& arrays = evaluation.arrays;
  arrays["frames/samples"] = {{count}, {"sample"}, std::move(samples)};
  arrays["frames/labels"] = {{count}, {"sample"}, std::move(labels)};
  arrays["frames/detectors"] = {
      {count, kFrames, kClasses}, {"sample", "t", "class"}, std::move(detectors), "intensity"};
  arrays["frames/field"] = {{count, kFrames, machine.channels, kImageSide, kImageSide},
                            {"sample", "t", "channel", "y", "x"},
                            std::move(fields),
                            "amplitude"};
}

}  // namespace

Evaluation survey(const Frozen& frozen, Split split, int samples, const Monitor& monitor) {
  const Machine machine(frozen.settings);
  const Integers& wanted = frozen.settings.integers(kEvaluatedRecurrences);
  const std::set<int32_t> listed(wanted.begin(), wanted.end());
  const int passes = std::max(*listed.rbegin(), static_cast<int>(frozen.settings.integer(kRecurrences)));
  std::vector<PassTally> tallies(passes);
  std::vector<int32_t> labels;
  std::chrono::duration<double> inference{};
  // Pieces of about equal work, so that a cancellation is soon heard.
  const int piece = std::clamp((1 << 17) / (passes * machine.depth() * machine.channels), 16, 256);
  for (int first = 0; first < samples; first += piece) {
    if (!monitor(static_cast<double>(first) / samples)) throw Cancelled();
    const Batch batch = held_out_batch(frozen.images, split, first, std::min(piece, samples - first),
                                       frozen.settings, frozen.seed);
    const auto start = std::chrono::steady_clock::now();
    const std::vector<Trajectory> trajectories =
        frozen.backend.trace(machine, frozen.weights, batch, passes, Keep::Summaries);
    inference += std::chrono::steady_clock::now() - start;
    for (const Trajectory& trajectory : trajectories) {
      labels.push_back(trajectory.label);
      add_trajectory(trajectory, machine.logit_scale, tallies);
    }
  }
  Evaluation evaluation{frozen.settings};
  record_every_pass(tallies, evaluation);
  record_recurrences(tallies, listed, evaluation);
  evaluation.metrics["commonest_label_share"] = commonest_share(labels);
  evaluation.arrays["evaluation/labels"] = {{samples}, {"sample"}, std::move(labels)};
  evaluation.metrics["samples"] = samples;
  evaluation.metrics["inference_seconds_per_recurrence"] = inference.count() / samples / passes;
  return evaluation;
}

void record_machine(const Frozen& frozen, Evaluation& evaluation) {
  const Machine machine(frozen.settings);
  const Realisation built = realise(machine, frozen.weights);
  const int depth = machine.slices();
  const int channels = machine.channels;
  Metrics& metrics = evaluation.metrics;
  metrics["depth"] = machine.depth();
  metrics["state_dimension"] = 2 * machine.voxels();
  metrics["light_cone_share"] = machine.light_cone_share();
  metrics["gain_per_pass_db"] = built.pass_gain_db();
  metrics["pump_power"] = built.pump_power;
  for (int slice = 0; slice < depth; ++slice) {
    metrics[fmt::format("gain_by_slice_db.{}", slice + 1)] = to_decibels(built.gains[slice]);
  }
  std::vector<int32_t> regions;
  for (const Detector& detector : machine.detectors)
    regions.insert(regions.end(), {detector.left, detector.top, detector.side});
  Arrays& arrays = evaluation.arrays;
  arrays["physical/detectors"] = {{kClasses, 3}, {"class", "left, top, side"}, regions, "px"};
  arrays["physical/stencil"] = {{depth, channels, 3, 3}, {"slice", "channel", "y", "x"}, built.stencils};
  arrays["physical/coupler"] = {{depth, channels, channels}, {"slice", "out", "in"}, built.couplers};
  arrays["physical/mask"] = {
      {depth, channels, kImageSide, kImageSide}, {"slice", "channel", "y", "x"}, built.masks};
  arrays["physical/gain"] = {{depth}, {"slice"}, built.gains, "amplitude ratio"};
}

Evaluation final_evaluation(const Frozen& frozen, const Monitor& monitor) {
  Evaluation evaluation = survey(frozen, Split::Test, frozen.images.size(Split::Test), monitor);
  record_fates(frozen, Split::Test, static_cast<int>(frozen.settings.integer(kFollowed)), evaluation,
               monitor);
  record_frames(frozen, evaluation);
  record_machine(frozen, evaluation);
  return evaluation;
}

int stored_trajectory_count(const Evaluation& evaluation) {
  if (!evaluation.arrays.contains("frames/labels")) return 0;
  return static_cast<int>(evaluation.stored<int32_t>("frames/labels", 0).size());
}

Trajectory stored_trajectory(const Evaluation& evaluation, int sample) {
  const size_t voxels = Machine(evaluation.settings).voxels();
  const size_t end = static_cast<size_t>(sample + 1) * kFrames;
  const auto& fields = evaluation.stored<std::complex<float>>("frames/field", end * voxels);
  const auto& detectors = evaluation.stored<float>("frames/detectors", end * kClasses);
  Trajectory trajectory{
      std::clamp(evaluation.stored<int32_t>("frames/labels", sample + 1)[sample], 0, kClasses - 1)};
  for (size_t index = end - kFrames; index < end; ++index) {
    Frame& frame = trajectory.frames.emplace_back();
    frame.field.assign(&fields[index * voxels], fields.data() + (index + 1) * voxels);
    std::copy_n(&detectors[index * kClasses], kClasses, frame.detectors.begin());
  }
  return trajectory;
}

std::vector<double> by_pass(const Evaluation& evaluation, const std::string& name) {
  const size_t passes = evaluation.stored<float>("evaluation/by_pass/pass", 1).size();
  const auto& values = evaluation.stored<float>("evaluation/by_pass/" + name, passes);
  return {values.data(), values.data() + passes};
}

}  // namespace reclab::photonic
