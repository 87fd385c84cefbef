#include "core/stieltjes/stack.h"

#include <cmath>

#include "core/sequence/network.h"
#include "core/stieltjes/parameters.h"

namespace reclab::stieltjes {

Text method_title(Method method) {
  return std::array{TR("Stieltjes"), TR("Euler"), TR("adaptive"), TR("windows"), TR("GRU")}.at(
      static_cast<size_t>(method));
}

Stack::Stack(const Settings& settings)
    : task(settings),
      method(settings.choice<Method>(kMethod)),
      solver{settings.word(kSolver) == "newton",
             settings.flag(kRescue),
             settings.real(kTolerance),
             settings.real(kDamping),
             static_cast<int>(settings.integer(kLeastIterations)),
             static_cast<int>(settings.integer(kIterations))},
      width(static_cast<int>(settings.integer(sequence::kWidth))),
      timed(settings.flag(kTimed)),
      substeps(std::min(settings.real(kSubsteps), task.interval / settings.real(kShortestStep))),
      step_tolerance(settings.real(kStepTolerance)),
      layers(settings.integer(sequence::kLayers)) {
  using enum sequence::WeightPlan::Bias;
  settings.require_order();
  if (!allows_method(settings, settings.word(kMethod)))
    throw InputError(TR("stieltjes.method = %1 needs the jump map, and stieltjes.jumps is false.")
                         .arg(settings.word(kMethod)));
  const sequence::Columns state{1, width};
  const sequence::Columns gates{3, width};
  for (size_t index = 0; index < layers.size(); ++index) {
    const std::string name = "layer" + std::to_string(index);
    const auto from_input = [&](const sequence::Columns& target) {
      return Linear{.source = index == 0 ? sequence::Columns{1, task.shape.inputs} : state,
                    .target = target,
                    .raw_source = index == 0,
                    .gain = 1};
    };
    if (method != Method::Gru) {
      layers[index].field = {
          plan.add(name + "/field/input", from_input(state), With),
          plan.add(name + "/field/state", {.source = state, .target = state, .gain = 0.4F}, Without),
          plan.add(name + "/field/log_rate", {.target = state}, With)};
    }
    if (settings.flag(kJumps)) {
      layers[index].jump = {
          plan.add(name + "/jump/input", from_input(gates), With),
          plan.add(name + "/jump/state", {.source = state, .target = gates, .gain = 0.6F}, With)};
    }
  }
  output = plan.add("output", {.source = state, .target = {1, task.shape.outputs}, .gain = 0.3F}, With);
}

std::vector<float> Stack::initial_weights(uint64_t seed) const {
  std::vector<float> weights = plan.initial_weights(seed);
  // Each unit starts with a memory of between one event and the whole sequence. An untrained layer on show is
  // livelier.
  const float longest =
      std::log(task.kind == TaskKind::None ? 5.0F : static_cast<float>(std::max(3.0, task.events)));
  Random random(RandomKey(seed, "initial memory"));
  for (const Layer& layer : layers) {
    for (int unit = 0; unit < width; ++unit) {
      const float log_memory = random.uniform(0, longest);
      if (layer.field)
        weights[layer.field->log_rate.bias_at + unit] =
            (task.kind == TaskKind::None ? 1.0F : -1.0F) - log_memory;
      if (layer.jump) weights[layer.jump->input.bias_at + width + unit] = log_memory;
    }
  }
  return weights;
}

double Stack::operations(double flows, double evaluations, double jumps) const {
  constexpr int kOfField = 14;
  constexpr int kOfJump = 38;
  double total = output.operations();
  for (const Layer& layer : layers) {
    if (layer.field)
      total += flows * layer.field->input.operations() +
               evaluations * (layer.field->state.operations() + kOfField * width);
    if (layer.jump)
      total += jumps * (layer.jump->input.operations() + layer.jump->state.operations() + kOfJump * width);
  }
  return total;
}

double Stack::typical_operations() const {
  constexpr int kTypicalSweeps = 3;
  constexpr int kTypicalAdaptiveStages = 9;
  if (!steps_evenly()) {
    const int each = method == Method::Implicit ? std::max(kTypicalSweeps, solver.least_iterations)
                                                : kTypicalAdaptiveStages;
    return operations(task.events, each * task.events, task.events);
  }
  const double jumps = task.events * (method == Method::Windows ? std::max(1.0, substeps) : 1);
  return operations(jumps, std::max(task.events, substeps * task.intervals), jumps);
}

}  // namespace reclab::stieltjes
