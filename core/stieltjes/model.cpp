#include "core/stieltjes/model.h"

#include "core/forecast/model.h"
#include "core/sequence/model.h"
#include "core/stieltjes/mechanism.h"
#include "core/stieltjes/system.h"
#include "core/training/breakdown.h"
#include "core/training/probe_model.h"

namespace reclab::stieltjes {
namespace {

class StackLearner final : public sequence::Learner {
 public:
  explicit StackLearner(Device device) : device_(device) {}

  Answers answer(std::span<const float> weights, const Settings& settings, int64_t step, const Batch& batch,
                 std::span<float> gradient) override {
    const Stack stack(settings);
    require_room(stack);
    Cost cost;
    Answers answers = device_ == Device::Cpu ? answer_fused(stack, weights, batch, groups_, gradient, cost)
                                             : on_tensors().answer(stack, weights, batch, device_, gradient);
    const double failed = std::ranges::find(answers.readings, "unconverged", &Reading::name)->value;
    // Weights that have overflowed are the trainer's to undo.
    if (!gradient.empty() && failed > 0.25 && std::isfinite(answers.loss)) {
      throw Breakdown(
          TR("At step %1, %2% of the sequences had a solve that did not converge or was singular, so "
             "training stopped before "
             "it. Raise stieltjes.iterations, let Newton solve or rescue, or try another "
             "stieltjes.damping: too much is slow, and too little may diverge.")
              .arg(step)
              .arg(100 * failed));
    }
    return answers;
  }

  void measure(std::span<const float> weights, const Batch& tested, Evaluation& evaluation) override {
    record_cost(Stack(evaluation.settings), weights, {std::min(256, tested.size), tested.sequence},
                evaluation.metrics);
  }

 private:
  Device device_;
  sequence::Groups groups_;
};

}  // namespace

const forecast::Forecaster kForecaster{
    [](const Settings& settings) { return TaskFacts(settings).shape; },
    [](const Settings&, Device device) -> std::unique_ptr<sequence::Learner> {
      return std::make_unique<StackLearner>(device);
    }};

Cost cost_of(const Stack& stack, std::span<const float> weights, const Batch& batch) {
  require_room(stack);
  std::vector<float> gradient(weights.size());
  sequence::Groups groups;
  Cost cost;
  answer_fused(stack, weights, batch, groups, gradient, cost);
  return cost;
}

void record_cost(const Stack& stack, std::span<const float> weights, const Batch& batch, Metrics& metrics) {
  const Cost cost = cost_of(stack, weights, batch);
  metrics.insert({{"transitions", cost.transitions},
                  {"iterations", cost.iterations},
                  {"rescued", cost.rescued},
                  {"unconverged", cost.unconverged},
                  {"measured_operations", cost.operations},
                  {"tape_bytes", cost.tape_bytes}});
}

void require_room(const Stack& stack) {
  const double states =
      2 * stack.task.events + (stack.steps_evenly() ? 3 * stack.substeps * stack.task.intervals : 0);
  sequence::require_tape_fits(
      sizeof(float) * kMostRows * states * padded(stack.width) * static_cast<double>(stack.layers.size()),
      "stieltjes.substeps, task.inactive, task.events, task.length, network.width, network.layers");
}

std::unique_ptr<Model> make_model(const Settings& settings, uint64_t seed, Device device) {
  require_room(Stack(settings));
  if (!learns(settings))
    return make_probe_model([seed](const Settings& tested) { return probe_layer(tested, seed); });
  if (forecast::forecasts(settings))
    return forecast::make_model(system(), kForecaster, settings, seed, device);
  return sequence::make_model(system(), open_timed_task, std::make_unique<StackLearner>(device), settings,
                              seed);
}

}  // namespace reclab::stieltjes
