#include "core/stieltjes/dynamics.h"

#include "core/analysis/pulled_back.h"
#include "core/stieltjes/rollout.h"

namespace reclab::stieltjes {
namespace {

/// The adjoint is exact only where the solves are.
Stack tightened(Stack stack) {
  stack.solver.tolerance = 1e-6;
  stack.solver.rescues = true;
  return stack;
}

class StackDynamics final : public PulledBack {
 public:
  explicit StackDynamics(const Specimen& specimen)
      : stack_(tightened(Stack(specimen.settings))),
        packed_(stack_, specimen.weights),
        whole_(stack_, specimen.sequence_of(*open_timed_task(specimen.settings, specimen.seed))) {
    if (whole_.transitions.empty())
      throw InputError(TR("The clock never moves, so there is no step to analyse."));
  }

  [[nodiscard]] int steps() const override { return static_cast<int>(whole_.transitions.size()); }
  [[nodiscard]] Anatomy anatomy() const override { return {.part_size = stack_.width}; }
  [[nodiscard]] Vector initial_state() const override { return Vector(stack_.layers.size() * stack_.width); }

  [[nodiscard]] Vector step(const Vector& state, int t) const override {
    return stepped(state, t, false, [](Rollout<float>& rollout) {
      return [&](int layer) { return rollout.states(0, layer).after; };
    });
  }

  [[nodiscard]] Vector readout(const Vector& state) const override {
    Vector outputs(padded(stack_.task.shape.outputs));
    multiply(packed_.maps[stack_.output].ahead(1, &state[state.size() - stack_.width], outputs.data()));
    outputs.resize(stack_.task.shape.outputs);
    return outputs;
  }

  [[nodiscard]] Vector adjoint(const Vector& state, int t, const Vector& v,
                               std::span<float> at_weights) const override {
    return stepped(state, t, true, [&](Rollout<float>& rollout) {
      const auto carry = [&](int layer) { return rollout.carry(layer); };
      spread(v, carry);
      std::vector<float> gradient(packed_.maps.gradient_size());
      rollout.backward(gradient.data());
      if (!at_weights.empty()) packed_.maps.unpack(gradient, at_weights);
      return carry;
    });
  }

 private:
  template <class Place>
  void spread(const Vector& state, const Place& place_of) const {
    for (int layer = 0; layer < std::ssize(stack_.layers); ++layer)
      std::copy_n(&state[layer * stack_.width], stack_.width, place_of(layer));
  }

  /// `finish` gives the place of each layer's result.
  template <class Finish>
  [[nodiscard]] Vector stepped(const Vector& state, int t, bool goes_back, const Finish& finish) const {
    const Schedule one = whole_.only(t);
    Rollout<float> rollout(packed_, {&one, 1}, goes_back);
    spread(state, [&](int layer) { return rollout.start(layer); });
    rollout.forward();
    const auto place_of = finish(rollout);
    if (rollout.work(0).failed)
      throw InputError(
          TR("The solve of step %1 did not converge or was singular, so the step has no Jacobian.").arg(t));
    Vector result;
    for (int layer = 0; layer < std::ssize(stack_.layers); ++layer)
      result.insert(result.end(), place_of(layer), place_of(layer) + stack_.width);
    return result;
  }

  Stack stack_;
  Packed<float> packed_;
  Schedule whole_;
};

}  // namespace

std::unique_ptr<Dynamics> make_dynamics(const Specimen& specimen) {
  if (learns(specimen.settings)) return std::make_unique<StackDynamics>(specimen);
  const std::vector<float> untrained = Stack(specimen.settings).initial_weights(specimen.seed);
  return std::make_unique<StackDynamics>(
      Specimen{specimen.settings, untrained, specimen.seed, specimen.split, specimen.sample});
}

}  // namespace reclab::stieltjes
