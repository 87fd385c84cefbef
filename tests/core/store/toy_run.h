#pragma once

#include <cmath>
#include <limits>

#include "core/numerics/random.h"
#include "core/training/system.h"

// A small system, and a run of it that uses every part of a run file.
namespace reclab::testing {

inline const Parameter kWidth{.key = "toy.width", .initial = int64_t{3}, .minimum = 1, .maximum = 100'000};
inline const Parameter kRate{
    .key = "train.learning_rate", .initial = 0.01, .maximum = 1, .change = Change::Live};
inline const Parameter kDepths{
    .key = "toy.depths", .initial = Integers{1, 2}, .maximum = 32, .longest = 4, .change = Change::Live};
inline const Parameter kSource{.key = "data.source",
                               .initial = std::string("drawn"),
                               .choices = {"drawn", "mnist"},
                               .change = Change::WhenFrozen};

inline WeightLayout toy_layout(const Settings& settings) {
  const int64_t width = settings.integer(kWidth);
  return {{"coupler", {width, 2}, {"out", "part"}}, {"bias", {width}, {"out"}}};
}

inline const System& find_toy(const std::string& name) {
  static const System toy{
      .name = "toy", .schema = {{{}, {&kWidth, &kRate, &kDepths, &kSource}}}, .layout = toy_layout};
  if (name != toy.name) throw InputError(TR("Unknown system \"%1\".").arg(name));
  return toy;
}

inline std::shared_ptr<const Checkpoint> toy_checkpoint(const Run& run, int64_t step) {
  const auto draw = [&](const char* purpose) {
    std::vector<float> values(weight_count(toy_layout(run.experiment.settings)));
    add_gaussian_noise(RandomKey(step, purpose), 1, values);
    values[0] = -0.0F;
    values[1] = std::numeric_limits<float>::denorm_min();
    return values;
  };
  return std::make_shared<const Checkpoint>(
      Checkpoint{step, run.settings_before(step), draw("weights"), draw("first"), draw("second")});
}

/// Before its first step.
inline Run fresh_toy_run(int64_t width = 3) {
  Run run{
      .id = "0123456789abcdef",
      .experiment = {"toy/first", "toy", "Größe \"μ\"", "Does it\nlearn?", Settings(find_toy("toy").schema)}};
  run.experiment.settings.set(kWidth, width);
  run.latest = toy_checkpoint(run, 0);
  return run;
}

inline Run finished_toy_run() {
  Run run = fresh_toy_run();
  run.parent = "fedcba9876543210";
  run.fork_step = 7;
  run.experiment.checks = {{"learns", "It learns.", "accuracy", "", 0.9}};
  run.seed = std::numeric_limits<uint64_t>::max();
  run.status = Status::Finished;
  run.device = "cuda";
  run.kernel = "LibTorch";
  run.train_seconds = 0.1 + 0.2;
  run.journal = {
      {0, &kRate, 1e-5}, {20, &kDepths, Integers{4, 8}}, {20, &kRate, 1.0 / 3}, {120, &kRate, 1.0}};
  // As text, these steps sort the other way round.
  run.earlier = {toy_checkpoint(run, 9), toy_checkpoint(run, 20), toy_checkpoint(run, 100)};
  run.latest = toy_checkpoint(run, 120);
  run.history = {{0, 1, 2}, {{"loss", {"nats", {2.3F, 1.1F, 0.4F}}}, {"gain", {"", {1, 2, INFINITY}}}}};
  run.validation = {{0, 100}, {{"accuracy.8", {"share", {0.1F, 0.9F}}}}};
  Evaluation evaluation{run.current_settings(),
                        {{"accuracy", 0.978}, {"by_depth.16", 1e-300}, {"drift", NAN}}};
  evaluation.settings.set(kSource, std::string("mnist"));
  evaluation.arrays = {
      {"evaluation/predictions", {{2, 3}, {"T", "sample"}, std::vector<int32_t>{7, 2, 1, 7, 2, -1}}},
      {"evaluation/missed", {{0, 2}, {"sample", "part"}, std::vector<int32_t>{}}},
      {"frames/field", {{1, 2}, {"y", "x"}, std::vector<std::complex<float>>{{1, -2}, {0.5F, 3}}, "√W"}},
      {"physical/slice/gain", {{}, {}, std::vector<float>{1.5F}, "dB"}}};
  run.evaluation = std::make_shared<const Evaluation>(std::move(evaluation));
  return run;
}

}  // namespace reclab::testing
