// The model that docs/extending.md adds: one leaky latch for each bit of the flip-flop task,
//   x′ = (1 − leak)·tanh(a·x + b·u), with the state x as its output.
#include "tests/example/leaky.h"

#include <cmath>

#include "core/sequence/model.h"
#include "core/training/parameters.h"
#include "core/training/views.h"

namespace reclab::leaky {
namespace {

using Vector = Dynamics::Vector;
constexpr int kBits = 3;

const Parameter kLeak{.key = "leaky.leak",
                      .label = TR("Leak"),
                      .initial = 0.0,
                      .minimum = 0,
                      .maximum = 0.9,
                      .change = Change::Live,
                      .help = TR("The share of the state that is lost in each step.")};

TaskShape shape_of(const Settings& settings) {
  return {kBits, kBits, static_cast<int>(settings.integer(kTaskLength))};
}

std::unique_ptr<SequenceTask> open_flip_flop(const Settings& settings, uint64_t seed) {
  const TaskShape shape = shape_of(settings);
  return generated_task(shape, [shape](RandomKey key) { return flip_flop_sequence(shape.steps, key); }, seed);
}

/// The mathematics, along one sequence. The weights are every a, and then every b.
class Latches final : public Dynamics {
 public:
  Latches(const Settings& settings, std::span<const float> weights, Vector inputs)
      : kept_(static_cast<float>(1 - settings.real(kLeak))),
        weights_(weights.begin(), weights.end()),
        inputs_(std::move(inputs)) {}

  [[nodiscard]] int steps() const override { return static_cast<int>(inputs_.size()) / kBits; }
  [[nodiscard]] Anatomy anatomy() const override { return {.part_size = kBits}; }
  [[nodiscard]] Vector initial_state() const override { return Vector(kBits); }
  [[nodiscard]] Vector readout(const Vector& state) const override { return state; }

  [[nodiscard]] Vector step(const Vector& state, int t) const override {
    Vector next(kBits);
    for (int i = 0; i < kBits; ++i)
      next[i] = kept_ * std::tanh(weights_[i] * state[i] + weights_[kBits + i] * inputs_[t * kBits + i]);
    return next;
  }

  [[nodiscard]] Vector adjoint(const Vector& state, int t, const Vector& v,
                               std::span<float> at_weights) const override {
    Vector back = step(state, t);
    for (int i = 0; i < kBits; ++i) {
      const float at_sum = v[i] * (kept_ - back[i] * back[i] / kept_);
      back[i] = at_sum * weights_[i];
      if (at_weights.empty()) continue;
      at_weights[i] += at_sum * state[i];
      at_weights[kBits + i] += at_sum * inputs_[t * kBits + i];
    }
    return back;
  }

  // A diagonal Jacobian is its own transpose.
  [[nodiscard]] Vector push_forward(const Vector& state, int t, const Vector& v) const override {
    return pull_back(state, t, v);
  }

 private:
  float kept_;
  Vector weights_;
  Vector inputs_;
};

class LatchLearner final : public sequence::Learner {
 public:
  sequence::Answers answer(std::span<const float> weights, const Settings& settings, int64_t /*step*/,
                           const sequence::Batch& batch, std::span<float> gradient) override {
    const TaskShape task = shape_of(settings);
    sequence::Answers answers = sequence::room_for_answers(task, batch.size);
    const float share = 1 / static_cast<float>(answers.outputs.size());
    const auto sum = groups_.run(batch.size, 1, gradient.size(), [&](int sample, int, float* part) {
      const Sequence sequence = draw_samples(task, batch, sample, 1, answers).front();
      const Latches latches(settings, weights, sequence.inputs);
      const std::vector<Vector> states = trajectory_of(latches, task.steps);
      Vector flow(kBits);
      for (int t = task.steps - 1; t >= 0; --t) {
        std::ranges::copy(states[t + 1], &answers.outputs[(sample * task.steps + t) * kBits]);
        for (int i = 0; i < kBits; ++i)
          flow[i] += 2 * share * (states[t + 1][i] - sequence.targets[t * kBits + i]);
        if (part != nullptr) flow = latches.adjoint(states[t], t, flow, {part, gradient.size()});
      }
    });
    std::ranges::copy(sum, gradient.begin());
    for (size_t at = 0; at < answers.outputs.size(); ++at)
      answers.loss += share * std::pow(answers.outputs[at] - answers.targets[at], 2);
    return answers;
  }

  void measure(std::span<const float> weights, const sequence::Batch& /*tested*/,
               Evaluation& evaluation) override {
    evaluation.metrics["least_loop_gain"] =
        (1 - evaluation.settings.real(kLeak)) * std::ranges::min(weights.first(kBits));
  }

 private:
  sequence::Groups groups_;
};

std::unique_ptr<Dynamics> dynamics(const Specimen& specimen) {
  return std::make_unique<Latches>(
      specimen.settings, specimen.weights,
      specimen.sequence_of(*open_flip_flop(specimen.settings, specimen.seed)).inputs);
}

Figure state_view(const Scene& scene) {
  const auto latches = dynamics(
      {scene.settings, scene.run->latest->weights, scene.run->seed, Split::Validation, scene.cursor.sample});
  Plot plot{.x = {TR("step")}, .y = {TR("state")}, .markers = {static_cast<double>(scene.cursor.time)}};
  const std::vector<Vector> states = trajectory_of(*latches, latches->steps());
  for (int bit = 0; bit < kBits; ++bit) {
    Series& series = plot.series.emplace_back(Series{TR("bit %1").arg(bit), Mark::Line, bit});
    for (int t = 0; t < std::ssize(states); ++t) {
      series.x.push_back(t);
      series.y.push_back(states[t][bit]);
    }
  }
  return {.title = TR("The latches"), .provenance = describe_scene(scene), .panels = {{.content = plot}}};
}

int steps(const Settings& settings) { return shape_of(settings).steps; }

}  // namespace

const System& system() {
  static const System leaky{
      .name = "leaky",
      .title = TR("Leaky latches"),
      .schema = {{TR("Latches"), {&kLeak, &kTaskLength}},
                 {TR("Training"),
                  {&kLearningRate, &kEpochs, &kSteps, &kBatch, &kGradientClip, &kStoredCheckpoints,
                   &kCheckpointMemory}}},
      .layout =
          [](const Settings&) { return WeightLayout{{"a", {kBits}, {"bit"}}, {"b", {kBits}, {"bit"}}}; },
      .initial_weights = [](const Settings&, uint64_t) { return Vector(size_t{2} * kBits, 0.5F); },
      .make_model =
          [](const Settings& settings, uint64_t seed, Device) {
            return sequence::make_model(system(), open_flip_flop, std::make_unique<LatchLearner>(), settings,
                                        seed);
          },
      .describe_data =
          [](const Settings&) {
            return DataDescription{TR("the 3-bit flip-flop"), {}, {{"source", "flip-flop"}}};
          },
      .operations = [](const Settings& settings) { return 12.0 * kBits * steps(settings); },
      .rivals =
          [](const Settings&) { return Rivals{{{"as set", {}}, {"leaky", {"leaky.leak=0.5"}}}, "mse"}; },
      .dynamics = dynamics,
      .steps = steps,
      .views = {{"states", TR("The latches"), state_view}, {"loss", TR("Loss during training"), loss_view}}};
  return leaky;
}

}  // namespace reclab::leaky
