#include "core/router/dynamics.h"

#include "core/analysis/pulled_back.h"
#include "core/router/model.h"
#include "core/router/parameters.h"
#include "core/router/rollout.h"
#include "core/sequence/trace.h"

namespace reclab::router {
namespace {

class RouterDynamics final : public PulledBack {
 public:
  RouterDynamics(const Specimen& specimen, Sequence sequence)
      : router_(specimen.settings),
        weights_(specimen.weights.begin(), specimen.weights.end()),
        packed_(router_.plan, weights_),
        sequence_(std::move(sequence)),
        features_(router_.transformer
                      ? on_tensors().encode(router_, weights_, {&sequence_, 1}, false).features
                      : sequence_.inputs) {}

  [[nodiscard]] int steps() const override { return router_.task.steps; }
  [[nodiscard]] Anatomy anatomy() const override { return {.part_size = router_.width}; }

  [[nodiscard]] Vector initial_state() const override {
    return gathered(Rollout(router_, packed_, 1, 1, false).states, 0, 0);
  }

  [[nodiscard]] Vector step(const Vector& state, int t) const override {
    Rollout rollout(router_, packed_, 1, 1, false, t);
    advance(rollout, state, t);
    return gathered(rollout.states, 1, rollout.active_at(1, 0));
  }

  [[nodiscard]] Vector readout(const Vector& state) const override {
    Vector outputs(padded(router_.task.outputs));
    multiply(packed_[router_.output].ahead(1, state.data(), outputs.data()));
    outputs.resize(router_.task.outputs);
    return outputs;
  }

  [[nodiscard]] Vector adjoint(const Vector& state, int t, const Vector& v,
                               std::span<float> at_weights) const override {
    Rollout rollout(router_, packed_, 1, 1, true, t);
    advance(rollout, state, t);
    spread(v, rollout.carries);
    std::vector<float> gradient(packed_.gradient_size());
    rollout.backward({}, false, gradient.data());
    if (!at_weights.empty()) packed_.unpack(gradient, at_weights);
    if (!at_weights.empty() && router_.transformer) {
      Vector flow(features_.size());
      rollout.copy_feature_flow(0, &flow[t * router_.features()]);
      on_tensors().encode(router_, weights_, {&sequence_, 1}, true).pull_back(flow, at_weights.data());
    }
    return gathered(rollout.carries, 0, 0);
  }

  void require_smooth(const Vector& state, int t) const override {
    constexpr float kNear = 1e-3F;
    if (router_.latch.routing == Routing::Soft) return;
    const Vector next = step(state, t);
    for (int nudge = 0; nudge < 2 * router_.experts; ++nudge) {
      Vector scores(&next[2 * router_.width], &next[2 * router_.width + router_.experts]);
      scores[nudge / 2] += nudge % 2 == 0 ? kNear : -kNear;
      if (router_.latch.next_active(scores, active_in(state)) == active_in(next)) continue;
      throw InputError(TR("At step %1 the state lies on the router's switching boundary: a change of %2 in a "
                          "score would pick another "
                          "expert, so there is no Jacobian. Try the next step.")
                           .arg(t)
                           .arg(kNear));
    }
  }

 private:
  [[nodiscard]] int active_in(const Vector& state) const {
    return std::clamp<int>(std::lround(state.back()), 0, router_.experts - 1);
  }

  [[nodiscard]] std::array<std::pair<Rollout::Tape, int>, 4> parts_of(const Rollout::States& states) const {
    return {{{states.fast, router_.width},
             {states.context, router_.width},
             {states.scores, router_.experts},
             {states.errors, router_.experts}}};
  }

  [[nodiscard]] Vector gathered(const Rollout::States& states, int step, int active) const {
    Vector state;
    for (const auto& [tape, size] : parts_of(states))
      state.insert(state.end(), tape[step], tape[step] + size);
    state.push_back(static_cast<float>(active));
    return state;
  }

  void spread(const Vector& state, const Rollout::States& states) const {
    const float* from = state.data();
    for (const auto& [tape, size] : parts_of(states))
      std::copy_n(std::exchange(from, from + size), size, tape[0]);
  }

  void advance(Rollout& rollout, const Vector& state, int t) const {
    rollout.read(0, &features_[t * router_.features()], &sequence_.targets[t * router_.task.outputs]);
    spread(state, rollout.states);
    rollout.active_at(0, 0) = active_in(state);
    rollout.forward();
  }

  Router router_;
  std::vector<float> weights_;
  sequence::PackedPlan<float> packed_;
  Sequence sequence_;
  std::vector<float> features_;
};

}  // namespace

std::unique_ptr<Dynamics> make_dynamics(const Specimen& specimen) {
  if (!learns(specimen.settings))
    throw InputError(TR("This run has only the scores and the latch, and no network to analyse."));
  Sequence sequence = specimen.sequence_of(*open_routed_task(specimen.settings, specimen.seed));
  if (is_gru(specimen.settings))
    return sequence::make_dynamics(gru_of(specimen.settings), specimen.weights, std::move(sequence));
  return std::make_unique<RouterDynamics>(specimen, std::move(sequence));
}

}  // namespace reclab::router
