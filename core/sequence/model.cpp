#include "core/sequence/model.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/softmax.h"
#include "core/numerics/memory.h"
#include "core/sequence/network.h"
#include "core/training/parameters.h"
#include "core/training/sample_order.h"

namespace reclab::sequence {
namespace {

/// The class of each row of outputs, or -1 where one has overflowed.
std::vector<int32_t> predictions(const TaskShape& task, const std::vector<float>& outputs) {
  std::vector<int32_t> classes;
  for (auto row = outputs.begin(); row != outputs.end(); row += task.outputs)
    classes.push_back(prediction({row, row + task.outputs}));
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
  Readings readings{answers.loss, task.classifies ? "nat" : "1", answers.readings};
  if (task.classifies) readings.others.push_back({"accuracy", "1", accuracy(task, answers)});
  return readings;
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
  SequenceModel(const System& system, OpenTask open, std::unique_ptr<Learner> learner,
                const Settings& settings, uint64_t seed)
      : system_(system),
        open_(open),
        learner_(std::move(learner)),
        seed_(seed),
        opened_under_(settings),
        task_(open(settings, seed)),
        order_(seed, task_->size(Split::Training)) {
    // Those of the test are gathered in parts, and so are held up to twice.
    const double answers = std::max<double>(2.0 * task_->size(Split::Test), settings.integer(kBatch));
    const TaskShape shape = task_->shape();
    require_memory(sizeof(float) * answers * shape.judged_steps() * (shape.outputs + shape.target_size()),
                   Text::verbatim(kTaskLength.key));
  }

  [[nodiscard]] int64_t training_samples() const override { return task_->size(Split::Training); }

  std::vector<std::string> metric_names(const Settings& settings) override {
    const Evaluation trial = measured(system_.initial_weights(settings, seed_), settings, Split::Validation,
                                      1, [](double) { return true; });
    return names_of(trial.metrics);
  }

  Readings differentiate(std::span<const float> weights, const Settings& settings, int64_t step,
                         std::span<float> gradient) override {
    const SequenceTask& task = task_under(settings);
    const std::vector<int32_t> indices = order_.batch(step, settings.integer(kBatch));
    const Batch batch{static_cast<int>(indices.size()),
                      [&](int sample) { return task.sequence(Split::Training, indices[sample], step); }};
    return readings_of(task.shape(), learner_->answer(weights, settings, step, batch, gradient));
  }

  Readings validate(std::span<const float> weights, const Settings& settings) override {
    const SequenceTask& task = task_under(settings);
    const Batch batch = held_out(task, Split::Validation, std::min(512, task.size(Split::Validation)));
    return readings_of(task.shape(), learner_->answer(weights, settings, 0, batch, {}));
  }

  Evaluation evaluate(std::span<const float> weights, const Settings& settings,
                      const Monitor& monitor) override {
    return measured(weights, settings, Split::Test, task_under(settings).size(Split::Test), monitor);
  }

 private:
  /// A live setting may change the sequences.
  const SequenceTask& task_under(const Settings& settings) {
    if (settings != opened_under_) task_ = open_(settings, seed_);
    opened_under_ = settings;
    return *task_;
  }

  Evaluation measured(std::span<const float> weights, const Settings& settings, Split split, int samples,
                      const Monitor& monitor) {
    constexpr int kAtOnce = 256;
    const SequenceTask& task = task_under(settings);
    const TaskShape shape = task.shape();
    Evaluation evaluation{settings, {{"samples", samples}, {"operations", system_.operations(settings)}}};
    Metrics means;
    Answers all;
    for (int first = 0; first < samples; first += kAtOnce) {
      if (!monitor(static_cast<double>(first) / samples)) throw Cancelled();
      const int count = std::min(kAtOnce, samples - first);
      const Answers part = learner_->answer(weights, settings, 0, held_out(task, split, count, first), {});
      all.loss += part.loss * count / samples;
      for (const Reading& reading : part.readings) means[reading.name] += reading.value * count;
      all.outputs.insert(all.outputs.end(), part.outputs.begin(), part.outputs.end());
      all.targets.insert(all.targets.end(), part.targets.begin(), part.targets.end());
    }
    for (const auto& [name, sum] : means) evaluation.metrics[name] = sum / samples;
    evaluation.metrics["loss"] = all.loss;
    evaluation.metrics["trivial_loss"] = trivial_loss(shape, all.targets);
    if (shape.classifies) {
      evaluation.metrics["accuracy"] = accuracy(shape, all);
    } else {
      evaluation.metrics["mse"] = all.loss;
    }
    record_example(shape, task.sequence(split, 0, 0), all.outputs, evaluation.arrays);
    record_answers(shape, samples, std::move(all), evaluation.arrays);
    learner_->measure(weights, held_out(task, split, samples), evaluation);
    return evaluation;
  }

  const System& system_;
  OpenTask open_;
  std::unique_ptr<Learner> learner_;
  uint64_t seed_;
  Settings opened_under_;
  std::unique_ptr<SequenceTask> task_;
  SampleOrder order_;
};

}  // namespace

std::unique_ptr<Model> make_model(const System& system, OpenTask open, std::unique_ptr<Learner> learner,
                                  const Settings& settings, uint64_t seed) {
  return std::make_unique<SequenceModel>(system, open, std::move(learner), settings, seed);
}

void record_example(const TaskShape& task, const Sequence& sequence, std::vector<float> outputs,
                    Arrays& arrays) {
  outputs.resize(static_cast<size_t>(task.judged_steps()) * task.outputs);
  arrays["evaluation/example/outputs"] = {
      {task.judged_steps(), task.outputs}, {"step", "output"}, std::move(outputs)};
  arrays["evaluation/example/inputs"] = {
      {std::ssize(sequence.inputs) / task.inputs, task.inputs}, {"step", "input"}, sequence.inputs};
  arrays["evaluation/example/targets"] = {
      {task.scored_steps(), task.target_size()}, {"step", "output"}, sequence.targets};
  if (sequence.clock.empty()) return;
  std::vector<float> clock;
  for (const Moment& moment : sequence.clock)
    clock.insert(clock.end(), {moment.mass, static_cast<float>(moment.jump)});
  arrays["evaluation/example/clock"] = {
      {std::ssize(sequence.clock), 2}, {"step", "mass, jump"}, std::move(clock)};
}

void require_tape_fits(double bytes, const std::string& remedy) {
  constexpr double kMostTapeBytes = 512e6;
  if (bytes <= kMostTapeBytes) return;
  throw InputError(TR("A rollout would take %1 MB on each thread, and the limit is %2 MB. Lower one of %3.")
                       .arg(bytes / 1e6)
                       .arg(kMostTapeBytes / 1e6)
                       .arg(remedy));
}

std::string matched_width(Settings settings, double wanted,
                          const std::function<double(const Settings&)>& count) {
  const auto mismatch = [&](int64_t width) {
    settings.set(kWidth, width);
    return std::abs(count(settings) - wanted);
  };
  int64_t width = 2;
  while (width + 2 <= static_cast<int64_t>(kWidth.maximum) && mismatch(width + 2) < mismatch(width))
    width += 2;
  return kWidth.key + "=" + std::to_string(width);
}

}  // namespace reclab::sequence
