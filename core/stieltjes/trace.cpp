#include "core/stieltjes/trace.h"

#include "core/stieltjes/newton.h"
#include "core/stieltjes/rollout.h"

namespace reclab::stieltjes {

Trace trace(const Stack& stack, std::span<const float> weights, const Sequence& sequence,
            std::span<const float> start) {
  const Packed packed(stack, weights);
  const Schedule schedule(stack, sequence);
  const auto layers = static_cast<int>(stack.layers.size());
  Rollout<float> rollout(packed, {&schedule, 1}, false);
  for (int layer = 0; layer < layers; ++layer) std::ranges::copy(start, rollout.start(layer));
  Trace result{std::vector(layers, std::vector<Passage>(sequence.clock.size()))};
  rollout.forward([&](int transition, int layer, std::span<const Effort> efforts) {
    result.layers[layer][schedule.transitions[transition].moment].effort = efforts.front();
  });
  for (int layer = 0; layer < layers; ++layer) {
    const float* after = rollout.start(layer);
    for (int step = 0, next = 0; step < std::ssize(sequence.clock); ++step) {
      const float* flowed = after;
      for (; next < std::ssize(schedule.transitions) && schedule.transitions[next].moment == step; ++next) {
        flowed = rollout.states(next, layer).flowed;
        after = rollout.states(next, layer).after;
      }
      result.layers[layer][step].flowed.assign(flowed, flowed + stack.width);
      result.layers[layer][step].after.assign(after, after + stack.width);
    }
  }
  result.outputs.assign(rollout.outputs(0).begin(), rollout.outputs(0).end());
  return result;
}

std::vector<Diagnosis> diagnose(const Stack& stack, std::span<const float> weights, const Sequence& sequence,
                                const Trace& trace, int layer, size_t most) {
  const Packed packed(stack, weights);
  const Schedule schedule(stack, sequence);
  const auto precise = [&](const float* values) { return std::vector<double>(values, values + stack.width); };
  std::vector<Diagnosis> all;
  for (size_t index = 0; index < schedule.transitions.size();
       index += (schedule.transitions.size() + most - 1) / most) {
    const Transition& transition = schedule.transitions[index];
    if (transition.duration == 0) continue;
    const int step = transition.moment;
    const float* input = layer == 0 ? &schedule.inputs[index * stack.task.shape.inputs]
                                    : trace.layers[layer - 1][step].after.data();
    std::vector<float> drive(padded(stack.width));
    multiply(packed.maps[stack.layers[layer].field->input].ahead(1, input, drive.data()));
    DenseStep dense{
        packed.recurrences[layer], precise(packed.rates[layer].data()),
        step == 0 ? std::vector<double>(stack.width) : precise(trace.layers[layer][step - 1].after.data()),
        precise(drive.data())};
    for (double& reach : dense.reach) reach *= transition.duration;
    const std::vector<double> state = precise(trace.layers[layer][step].flowed.data());
    all.push_back({step, dense.residual(state), dense.condition(state)});
  }
  return all;
}

}  // namespace reclab::stieltjes
