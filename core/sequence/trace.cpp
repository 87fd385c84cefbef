#include "core/sequence/trace.h"

#include <cmath>
#include <ranges>

#include "core/sequence/rollout.h"

namespace reclab::sequence {
namespace {

using Held = Rollout::Held;

void append_unpadded(const Columns& columns, const float* row, std::vector<float>& to) {
  for (int part = 0; part < columns.parts; ++part, row += padded(columns.units))
    to.insert(to.end(), row, row + columns.units);
}

class NetworkDynamics final : public Dynamics {
 public:
  NetworkDynamics(Network network, std::span<const float> weights, Sequence sequence)
      : network_(std::move(network)), packed_(network_, weights), sequence_(std::move(sequence)) {}

  [[nodiscard]] int steps() const override { return network_.task.steps; }
  [[nodiscard]] Anatomy anatomy() const override {
    return {network_.layer(0).out.parts == 2 ? Anatomy::Form::Pairs : Anatomy::Form::Units, network_.width};
  }

  [[nodiscard]] Vector initial_state() const override {
    return Rollout(packed_, 1, {0, 1}).save(Held::FirstStates);
  }

  [[nodiscard]] Vector step(const Vector& state, int t) const override {
    return stepped(state, t).save(Held::LastStates);
  }

  [[nodiscard]] Vector readout(const Vector& state) const override {
    const int last = network_.task.steps - 1;
    Rollout rollout(packed_, 1, {last, last + 1});
    rollout.restore(Held::LastStates, state);
    rollout.forward({last, last + 1}, network_.cell_stages.back() + 1);
    const float* outputs = rollout.output(network_.stages.size() - 1, last);
    return {outputs, outputs + network_.task.outputs};
  }

  [[nodiscard]] Vector push_forward(const Vector& state, int t, const Vector& v) const override {
    return carried(state, t, v, [](Rollout& rollout) { rollout.tangent(); });
  }

  [[nodiscard]] Vector adjoint(const Vector& state, int t, const Vector& v,
                               std::span<float> at_weights) const override {
    std::vector<float> gradient(packed_.gradient_size);
    Vector back =
        carried(state, t, v, [&](Rollout& rollout) { rollout.backward({t, t + 1}, false, gradient.data()); });
    if (!at_weights.empty()) packed_.unpack(gradient, at_weights);
    return back;
  }

 private:
  [[nodiscard]] Rollout stepped(const Vector& state, int t) const {
    if (t < 0 || t >= network_.task.steps) throw Error(TR("The sequence has no step %1.").arg(t));
    Rollout rollout(packed_, 1, {t, t + 1});
    rollout.read(0, sequence_);
    rollout.restore(Held::FirstStates, state);
    rollout.forward({t, t + 1});
    return rollout;
  }

  template <class Carry>
  [[nodiscard]] Vector carried(const Vector& state, int t, const Vector& v, const Carry& carry) const {
    Rollout rollout = stepped(state, t);
    rollout.restore(Held::Carries, v);
    carry(rollout);
    return rollout.save(Held::Carries);
  }

  Network network_;
  Packed packed_;
  Sequence sequence_;
};

}  // namespace

Trace trace(const Network& network, std::span<const float> weights, const Sequence& sequence) {
  const TaskShape& task = network.task;
  const Packed packed(network, weights);
  Rollout rollout(packed, 1, {0, task.steps});
  rollout.read(0, sequence);
  for (const Steps& steps : rollout.chunks()) rollout.forward(steps);

  Trace result{.gradient_norms = std::vector<float>(task.steps)};
  for (const size_t stage : network.cell_stages) {
    std::vector<float>& states = result.states.emplace_back();
    for (int step = -1; step < task.steps; ++step)
      append_unpadded(network.stages[stage].out, rollout.output(stage, step), states);
  }
  for (int step = task.first_scored; step < task.steps; ++step)
    append_unpadded(network.stages.back().out, rollout.output(network.stages.size() - 1, step),
                    result.outputs);

  const float share = 1.0F / static_cast<float>(task.scored_steps() * task.target_size());
  std::vector<float> unused(packed.gradient_size);
  const std::vector<Steps> single_steps = rollout.chunks(1);
  for (const Steps& step : single_steps | std::views::reverse) {
    const bool scored = step.begin >= task.first_scored;
    if (scored) result.loss += share * rollout.score(step, {&sequence, 1}, share);
    rollout.backward(step, scored, unused.data());
    double squares = 0;
    for (const double entry : rollout.save(Held::Carries)) squares += entry * entry;
    result.gradient_norms[step.begin] = static_cast<float>(std::sqrt(squares));
  }
  return result;
}

std::vector<oscillator::Pair> pairs_of(const Network& network, std::span<const float> weights, int layer) {
  const Packed packed(network, weights);
  const Stage& stage = network.layer(layer);
  const float* omega = packed.stages[network.cell_stages[layer]].coefficients.data();
  const float* mu = omega + padded(stage.out.units);
  // The kernels hold only μ/R², which at μ = 0 says nothing of R.
  const int log_radius = stage.unit_weights_at.back();
  std::vector<oscillator::Pair> pairs(stage.out.units);
  for (int unit = 0; unit < stage.out.units; ++unit) {
    pairs[unit] = {omega[unit], mu[unit],
                   network.cell.radius * (log_radius == kAbsent ? 1 : std::exp(weights[log_radius + unit]))};
  }
  return pairs;
}

std::unique_ptr<Dynamics> make_dynamics(const Network& network, std::span<const float> weights,
                                        Sequence sequence) {
  return std::make_unique<NetworkDynamics>(network, weights, std::move(sequence));
}

}  // namespace reclab::sequence
