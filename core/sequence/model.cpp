#include "core/sequence/model.h"

#include <algorithm>
#include <cmath>

#include "core/sequence/rollout.h"
#include "core/training/parameters.h"
#include "core/training/sample_order.h"

namespace reclab::sequence {
namespace {

/// The class of each row of outputs, or -1 where one has overflowed.
std::vector<int32_t> predictions(const TaskShape& task, const std::vector<float>& outputs) {
  std::vector<int32_t> classes;
  for (auto row = outputs.begin(); row != outputs.end(); row += task.outputs) {
    const bool finite =
        std::all_of(row, row + task.outputs, [](float score) { return std::isfinite(score); });
    classes.push_back(finite ? static_cast<int32_t>(std::max_element(row, row + task.outputs) - row) : -1);
  }
  return classes;
}

double accuracy(const TaskShape& task, const Answers& answers) {
  const std::vector<int32_t> classes = predictions(task, answers.outputs);
  double right = 0;
  for (size_t i = 0; i < classes.size(); ++i)
    right += classes[i] == static_cast<int32_t>(answers.targets[i]) ? 1 : 0;
  return right / static_cast<double>(classes.size());
}

Readings readings_of(const TaskShape& task, const Answers& answers) {
  if (!task.classifies) return {answers.loss, "1"};
  return {answers.loss, "nat", {{"accuracy", "1", accuracy(task, answers)}}};
}

/// What the best constant answer costs: the targets' variance, or a guess wherever a class is judged.
double trivial_loss(const TaskShape& task, const std::vector<float>& targets) {
  if (task.classifies) return task.judged_steps() * std::log(task.judged_classes) / task.scored_steps();
  const double count = static_cast<double>(targets.size()) / task.outputs;
  std::vector<double> means(task.outputs);
  for (size_t i = 0; i < targets.size(); ++i) means[i % task.outputs] += targets[i] / count;
  double squares = 0;
  for (size_t i = 0; i < targets.size(); ++i) squares += std::pow(targets[i] - means[i % task.outputs], 2);
  return squares / static_cast<double>(targets.size());
}

void record_answers(const TaskShape& task, int samples, Answers all, Arrays& arrays) {
  if (!task.classifies) {
    // A long forecast of every test sequence would dwarf the rest of the file.
    const int64_t each = task.judged_steps() * task.outputs;
    const Shape shape{std::clamp<int64_t>(10'000 / each, 1, samples), task.judged_steps(), task.outputs};
    all.targets.resize(element_count(shape));
    all.outputs.resize(element_count(shape));
    arrays["evaluation/targets"] = {shape, {"sample", "step", "output"}, std::move(all.targets)};
    arrays["evaluation/outputs"] = {shape, {"sample", "step", "output"}, std::move(all.outputs)};
    return;
  }
  const auto count = static_cast<int64_t>(all.targets.size());
  arrays["evaluation/labels"] = {
      {count}, {"sample"}, std::vector<int32_t>(all.targets.begin(), all.targets.end())};
  arrays["evaluation/predictions"] = {{1, count}, {"T", "sample"}, predictions(task, all.outputs)};
}

class SequenceModel final : public Model {
 public:
  SequenceModel(const Settings& settings, uint64_t seed, Device device, Measure measure)
      : seed_(seed),
        task_(open_task(settings, seed)),
        backend_(device == Device::Cpu ? make_fused_backend() : make_tensor_backend(device)),
        measure_(std::move(measure)),
        order_(seed, task_->size(Split::Training)) {}

  [[nodiscard]] int64_t training_samples() const override { return task_->size(Split::Training); }
  [[nodiscard]] std::string kernel() const override { return backend_->kernel(); }

  std::vector<std::string> metric_names(const Settings& settings) override {
    const Evaluation trial = measured(initial_weights(Network(settings), seed_), settings, Split::Validation,
                                      1, [](double) { return true; });
    return names_of(trial.metrics);
  }

  Readings differentiate(std::span<const float> weights, const Settings& settings, int64_t step,
                         std::span<float> gradient) override {
    const Network network(settings);
    const std::vector<int32_t> indices = order_.batch(step, settings.integer(kBatch));
    const Batch batch{static_cast<int>(indices.size()),
                      [&](int sample) { return task_->sequence(Split::Training, indices[sample], step); }};
    return readings_of(network.task, backend_->answer(network, weights, batch, gradient));
  }

  Readings validate(std::span<const float> weights, const Settings& settings) override {
    const Network network(settings);
    const int samples = std::min(512, task_->size(Split::Validation));
    return readings_of(network.task,
                       backend_->answer(network, weights, held_out(Split::Validation, 0, samples), {}));
  }

  Evaluation evaluate(std::span<const float> weights, const Settings& settings,
                      const Monitor& monitor) override {
    return measured(weights, settings, Split::Test, task_->size(Split::Test), monitor);
  }

 private:
  [[nodiscard]] Batch held_out(Split split, int first, int count) const {
    return {count, [this, split, first](int sample) { return task_->sequence(split, first + sample, 0); }};
  }

  Evaluation measured(std::span<const float> weights, const Settings& settings, Split split, int samples,
                      const Monitor& monitor) {
    constexpr int kAtOnce = 256;
    const Network network(settings);
    Answers all;
    for (int first = 0; first < samples; first += kAtOnce) {
      if (!monitor(static_cast<double>(first) / samples)) throw Cancelled();
      const int count = std::min(kAtOnce, samples - first);
      const Answers part = backend_->answer(network, weights, held_out(split, first, count), {});
      all.loss += part.loss * count / samples;
      all.outputs.insert(all.outputs.end(), part.outputs.begin(), part.outputs.end());
      all.targets.insert(all.targets.end(), part.targets.begin(), part.targets.end());
    }
    Evaluation evaluation{settings,
                          {{"samples", samples},
                           {"loss", all.loss},
                           {"trivial_loss", trivial_loss(network.task, all.targets)},
                           {"operations", network.operations()}}};
    if (network.task.classifies) {
      evaluation.metrics["accuracy"] = accuracy(network.task, all);
    } else {
      evaluation.metrics["mse"] = all.loss;
    }
    record_answers(network.task, samples, std::move(all), evaluation.arrays);
    if (measure_) measure_(network, weights, *task_, evaluation);
    return evaluation;
  }

  uint64_t seed_;
  std::unique_ptr<SequenceTask> task_;
  std::unique_ptr<Backend> backend_;
  Measure measure_;
  SampleOrder order_;
};

}  // namespace

std::unique_ptr<Model> make_model(const Settings& settings, uint64_t seed, Device device, Measure measure) {
  constexpr double kMostTapeBytes = 512e6;
  if (const double bytes = Rollout::tape_bytes(Network(settings)); bytes > kMostTapeBytes) {
    throw InputError(TR("One sequence would take %1 MB on each thread, and the limit is %2 MB. Lower "
                        "task.length, network.width or network.layers.")
                         .arg(bytes / 1e6)
                         .arg(kMostTapeBytes / 1e6));
  }
  return std::make_unique<SequenceModel>(settings, seed, device, std::move(measure));
}

Rivals rivals(const Settings& settings) {
  if (!has_task(settings)) throw InputError(TR("There is no task to compare on. Choose a task.kind first."));
  const Network own(settings);
  Rivals found{
      {{settings.word(kCellKind), {}}}, own.task.classifies ? "accuracy" : "mse", own.task.classifies};
  for (const std::string kind : {"oscillator", "gru", "rnn", "orthogonal", "state-space"}) {
    if (kind == settings.word(kCellKind)) continue;
    Settings rival = settings;
    rival.set(kCellKind, kind);
    const auto mismatch = [&](int64_t width) {
      rival.set(kWidth, width);
      return std::abs(weight_count(Network(rival).layout) - weight_count(own.layout));
    };
    int64_t width = 2;
    while (width + 2 <= static_cast<int64_t>(kWidth.maximum) && mismatch(width + 2) < mismatch(width))
      width += 2;
    found.arms.push_back({kind, {kCellKind.key + "=" + kind, kWidth.key + "=" + std::to_string(width)}});
  }
  return found;
}

}  // namespace reclab::sequence
