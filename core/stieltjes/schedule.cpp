#include "core/stieltjes/schedule.h"

#include <cmath>
#include <numbers>

namespace reclab::stieltjes {

Schedule::Schedule(const Stack& stack, const Sequence& sequence) : target(sequence.targets) {
  const int width = stack.task.shape.inputs;
  const int shown = stack.timed ? width : stack.task.first_timing_input;
  transitions.reserve(sequence.clock.size());
  inputs.reserve(sequence.inputs.size());
  const auto add = [&](Transition transition) {
    if (transition.duration == 0 && transition.strength == 0 && !transition.resets) return;
    transitions.push_back(transition);
    const auto input = sequence.inputs.begin() + transition.moment * width;
    inputs.insert(inputs.end(), input, input + shown);
    inputs.insert(inputs.end(), width - shown, 0.0F);
  };
  const auto euler_steps = [&](double duration) {
    return stack.steps_evenly()
               ? std::max(1, static_cast<int>(std::lround(stack.substeps * duration / stack.task.interval)))
               : 1;
  };

  for (int index = 0; index < std::ssize(sequence.clock); ++index) {
    const Moment& moment = sequence.clock[index];
    if (moment.mass < 0 || moment.wait < 0 || !std::isfinite(moment.mass + moment.wait))
      throw InputError(
          TR("At step %1 the clock goes on by %2 in a time of %3. Both must be finite and not negative.")
              .arg(index)
              .arg(moment.mass)
              .arg(moment.wait));
    const float duration = stack.method == Method::Implicit ? moment.mass
                           : stack.method == Method::Gru    ? 0
                                                            : moment.wait;
    const bool jumps = moment.jump != Jump::None && stack.layers.front().jump;
    const bool resets = moment.jump == Jump::Reset;
    if (stack.method != Method::Windows || moment.jump != Jump::Event) {
      add({duration, euler_steps(duration), jumps ? 1.0F : 0.0F, resets, index});
      continue;
    }
    // A Hann window of weight one, over the last interval before the event.
    const int parts = euler_steps(stack.task.interval);
    const float window = std::min(duration, static_cast<float>(stack.task.interval));
    add({duration - window, euler_steps(duration - window), 0, false, index});
    for (int part = 1; part <= parts; ++part) {
      const double weight = 2 * std::pow(std::sin(std::numbers::pi * part / (parts + 1)), 2) / (parts + 1);
      add({window / static_cast<float>(parts), 1, static_cast<float>(weight), false, index});
    }
  }
}

Schedule Schedule::only(int transition) const {
  const auto width = static_cast<ptrdiff_t>(inputs.size() / transitions.size());
  Schedule one;
  one.transitions = {transitions[transition]};
  one.inputs.assign(inputs.begin() + transition * width, inputs.begin() + (transition + 1) * width);
  return one;
}

}  // namespace reclab::stieltjes
