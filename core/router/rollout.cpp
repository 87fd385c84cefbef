#include "core/router/rollout.h"

#include <cmath>
#include <utility>

#include "core/numerics/lanes-inl.h"

namespace reclab::router {
namespace {

template <int kExperts = 2>
void with_count(int experts, const auto& use) {
  if (experts == kExperts) return use(std::integral_constant<int, kExperts>());
  if constexpr (kExperts < kMostExperts) with_count<kExperts + 1>(experts, use);
}

}  // namespace

Rollout::Rollout(const Router& router, const sequence::PackedPlan<float>& packed, int rows, int steps,
                 bool goes_back, int first_step)
    : router_(router),
      packed_(packed),
      rows_(rows),
      steps_(steps),
      first_step_(first_step),
      units_(padded(router.width)),
      active_(static_cast<size_t>(steps + 1) * rows),
      stayed_(rows, router.target_dwell) {
  const int experts = router.experts;
  const int outputs = router.task.outputs;
  sequence::Arena<float> arena;
  const auto reserve = [&](Tape& tape, int count, int width) {
    tape.stride = rows * width;
    arena.reserve(tape.values, count * tape.stride);
  };
  const auto reserve_for_way_back = [&](Tape& tape, int count, int width) {
    reserve(tape, goes_back ? count : 1, width);
    if (!goes_back) tape.stride = 0;
  };
  for (const auto& [held, count] : {std::pair(&states, steps + 1), {&carries, 1}}) {
    reserve(held->fast, count, units_);
    reserve(held->context, count, units_);
    reserve(held->scores, count, experts);
    reserve(held->errors, count, experts);
  }
  reserve(features_, steps, router.features());
  reserve(targets_, steps, outputs);
  reserve_for_way_back(renewals_, steps / router.interval + 2, 2 * units_);
  reserve_for_way_back(evidence_, steps, padded(experts));
  reserve(gates_, steps, experts);
  reserve_for_way_back(goals_, steps, experts * units_);
  reserve_for_way_back(residuals_, steps, experts * outputs);
  reserve(outputs_, steps, outputs);
  reserve(earliness_, steps, 1);
  reserve(shares_, steps / Objective::kWindow + 1, experts);
  reserve(feature_flow_, router.transformer ? steps : 0, padded(router.features()));
  reserve(proposals_, kChunk, experts * units_);
  reserve(predictions_, kChunk, experts * padded(outputs));
  reserve(logit_flow_, kChunk, padded(experts));
  reserve(drive_flow_, kChunk, experts * units_);
  reserve(proposal_flow_, 1, experts * units_);
  reserve(gate_flow_, 1, experts);
  reserve(renewal_flow_, kChunk, 2 * units_);
  reserve(renewed_contexts_, kChunk, units_);
  reserve(renewed_features_, kChunk, router.features());
  arena.place();
  for (const States& held : {states, carries}) {
    for (const Tape& tape : {held.fast, held.context, held.scores, held.errors})
      std::fill(tape[0], tape[1], 0.0F);
  }
  std::fill(states.scores[0], states.scores[1], 1.0F / static_cast<float>(experts));
}

double Rollout::tape_bytes(const Router& router) {
  const int attention = router.transformer ? 4 * Transformer::kHeads * router.task.steps : 0;
  return static_cast<double>(sizeof(float)) * router.task.steps *
         ((router.experts + 4) * padded(router.width) + attention);
}

void Rollout::read(int row, const float* features, const float* targets) {
  const auto spread = [&](const float* from, int width, const Tape& tape) {
    for (int column = 0; column < width; ++column) {
      for (int step = 0; step < steps_; ++step)
        tape[step][row * width + column] = from[step * width + column];
    }
  };
  spread(features, router_.features(), features_);
  spread(targets, router_.task.outputs, targets_);
}

Renew Rollout::renewal(int step) const {
  return {rows_,
          units_,
          router_.slow_rate,
          states.context[step],
          renewals_[step / router_.interval],
          states.context[step + 1]};
}

Blend Rollout::blend(int step) const {
  return {rows_,        units_,       router_.experts, router_.fast_rate,    states.fast[step],
          gates_[step], goals_[step], proposals_[0],   states.fast[step + 1]};
}

void Rollout::forward() {
  for (int step = 0; step < steps_; ++step) {
    if (router_.renews_context(first_step_ + step)) {
      const Renew renew = renewal(step);
      multiply(packed_[router_.context_input].ahead(rows_, features_[step], renew.renewal));
      multiply(packed_[router_.context_state].ahead(rows_, renew.before, renew.renewal, renew.renewal));
      apply(renew);
    } else {
      std::copy(states.context[step], states.context[step + 1], states.context[step + 1]);
    }
    multiply(packed_[router_.score_context].ahead(rows_, states.context[step + 1], evidence_[step]));
    multiply(packed_[router_.score_state].ahead(rows_, states.fast[step], evidence_[step], evidence_[step]));
    with_count(router_.experts, [&](auto count) { route_step<count>(step); });
    multiply(packed_[router_.expert_input].ahead(rows_, features_[step], goals_[step]));
    if (router_.expert_state)
      multiply(packed_[*router_.expert_state].ahead(rows_, states.fast[step], goals_[step], goals_[step]));
    apply(blend(step));
    multiply(packed_[router_.output].ahead(rows_ * router_.experts, proposals_[0], predictions_[0]));
    with_count(router_.experts, [&](auto count) { judge_step<count>(step); });
  }
}

template <int kExperts>
void Rollout::route_step(int step) {
  const Latch latch = router_.latch;
  for (int row = 0; row < rows_; ++row) {
    float* logits = evidence_[step] + row * padded(kExperts);
    const float* errors = states.errors[step] + row * kExperts;
    float largest = -INFINITY;
    for (int k = 0; k < kExperts; ++k) largest = std::max(largest, logits[k] -= router_.evidence * errors[k]);
    for (int k = 0; k < kExperts; ++k) logits[k] -= largest;
  }
  exponentiate(std::span(evidence_[step], rows_ * padded(kExperts)));
  for (int row = 0; row < rows_; ++row) {
    float* evidence = evidence_[step] + row * padded(kExperts);
    const float* before = states.scores[step] + row * kExperts;
    const std::span scores(states.scores[step + 1] + row * kExperts, kExperts);
    const float scale = 1 / std::accumulate(evidence, evidence + kExperts, 0.0F);
    for (int k = 0; k < kExperts; ++k)
      scores[k] = HWY_NAMESPACE::relaxed(before[k], evidence[k] *= scale, latch.leak);

    const int chosen = active_at(step + 1, row) = latch.next_active(scores, active(step, row));
    float* gate = gates_[step] + row * kExperts;
    for (int k = 0; k < kExperts; ++k)
      gate[k] = latch.routing == Routing::Soft ? scores[k] : static_cast<float>(k == chosen);
    earliness_[step][row] = 0;
    ++stayed_[row];
    if (chosen == active(step, row)) continue;
    earliness_[step][row] =
        std::max(0.0F, 1 - static_cast<float>(stayed_[row]) / static_cast<float>(router_.target_dwell));
    stayed_[row] = 0;
  }
}

template <int kExperts>
void Rollout::judge_step(int step) {
  const int outputs = router_.task.outputs;
  const int prompt = router_.task.prompt_outputs();
  float* errors = states.errors[step + 1];
  std::fill_n(errors, rows_ * kExperts, 0.0F);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < outputs; ++column) {
      const float target = targets_[step][row * outputs + column];
      float output = 0;
      for (int expert = row * kExperts; expert < (row + 1) * kExperts; ++expert) {
        const float prediction = predictions_[0][expert * padded(outputs) + column];
        const float residual = residuals_[step][expert * outputs + column] = prediction - target;
        // An error that only the future will reveal is no evidence.
        if (column < prompt) errors[expert] += residual * residual;
        output += gates_[step][expert] * prediction;
      }
      outputs_[step][row * outputs + column] = output;
    }
  }
}

double Rollout::squared_error(int row) const {
  const int outputs = router_.task.outputs;
  double sum = 0;
  for (int step = 0; step < steps_; ++step) {
    for (int at = row * outputs; at < (row + 1) * outputs; ++at)
      sum += std::pow(outputs_[step][at] - targets_[step][at], 2);
  }
  return sum;
}

int Rollout::switches(int row) const {
  int count = 0;
  for (int step = 1; step < steps_; ++step)
    count += static_cast<int>(active(step + 1, row) != active(step, row));
  return count;
}

void Rollout::copy_outputs(int row, float* outputs) const {
  const int width = router_.task.outputs;
  for (int column = 0; column < width; ++column) {
    for (int step = 0; step < steps_; ++step)
      outputs[step * width + column] = outputs_[step][row * width + column];
  }
}

Route Rollout::route(int row) const {
  Route route{.experts = router_.experts,
              .outputs = std::vector<float>(static_cast<size_t>(steps_) * router_.task.outputs)};
  for (int step = 1; step <= steps_; ++step) {
    const float* scores = states.scores[step] + row * route.experts;
    route.scores.insert(route.scores.end(), scores, scores + route.experts);
    route.active.push_back(active(step, row));
  }
  copy_outputs(row, route.outputs.data());
  route.mse = squared_error(row) / static_cast<double>(route.outputs.size());
  return route;
}

void Rollout::share_windows(float weight) {
  const int experts = router_.experts;
  for (int begin = 0; begin < steps_; begin += Objective::kWindow) {
    float* shares = shares_[begin / Objective::kWindow];
    std::fill_n(shares, shares_.stride, 0.0F);
    if (weight == 0) continue;
    for (int step = begin; step < std::min(steps_, begin + Objective::kWindow); ++step) {
      for (int at = 0; at < shares_.stride; ++at) shares[at] += states.errors[step + 1][at];
    }
    for (int row = 0; row < rows_; ++row) {
      const std::span of_row(shares + row * experts, experts);
      const float least = std::ranges::min(of_row);
      float total = 0;
      for (float& share : of_row) total += share = std::exp(Objective::kSharpness * (least - share));
      for (float& share : of_row) share *= weight / total;
    }
  }
}

void Rollout::backward(const Objective& objective, bool straight_through, float* gradient) {
  share_windows(objective.competition);
  std::fill(predictions_[0], predictions_[kChunk], 0.0F);
  std::fill(logit_flow_[0], logit_flow_[kChunk], 0.0F);
  float* fast = carries.fast[0];
  for (int step = steps_ - 1; step >= 0; --step) {
    const int slot = step % kChunk;
    with_count(router_.experts, [&](auto count) { judge_back<count>(step, slot, objective); });
    multiply(packed_[router_.output].back(rows_ * router_.experts, predictions_[slot], proposal_flow_[0]));
    Blend ahead = blend(step);
    ahead.proposals = proposals_[slot];
    apply(BlendBack{ahead, proposal_flow_[0], fast, drive_flow_[slot], gate_flow_[0]});
    if (router_.expert_state)
      multiply(packed_[*router_.expert_state].back(rows_, drive_flow_[slot], fast, fast));
    if (router_.transformer)
      multiply(packed_[router_.expert_input].back(rows_, drive_flow_[slot], feature_flow_[step]));
    with_count(router_.experts,
               [&](auto count) { route_back<count>(step, slot, objective, straight_through); });
    multiply(packed_[router_.score_state].back(rows_, logit_flow_[slot], fast, fast));
    multiply(packed_[router_.score_context].back(rows_, logit_flow_[slot], carries.context[0],
                                                 carries.context[0]));
    if (router_.renews_context(first_step_ + step)) context_back(step);
    if (renewals_held_ == kChunk || step == 0) add_renewal_gradients(gradient);
    if (slot == 0) add_chunk_gradients(step, std::min(kChunk, steps_ - step), gradient);
  }
}

// The gradient at each expert's prediction takes the prediction's place.
template <int kExperts>
void Rollout::judge_back(int step, int slot, const Objective& objective) {
  const int outputs = router_.task.outputs;
  const float* shares = shares_[step / Objective::kWindow];
  std::fill(gate_flow_[0], gate_flow_[1], 0.0F);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < outputs; ++column) {
      const int at = row * outputs + column;
      const float as_evidence = column < router_.task.prompt_outputs() ? 2 : 0;
      const float at_output = 2 * objective.routed * (outputs_[step][at] - targets_[step][at]);
      for (int expert = row * kExperts; expert < (row + 1) * kExperts; ++expert) {
        const float residual = residuals_[step][expert * outputs + column];
        predictions_[slot][expert * padded(outputs) + column] =
            gates_[step][expert] * at_output +
            as_evidence * (shares[expert] + carries.errors[0][expert]) * residual;
        gate_flow_[0][expert] += at_output * (residual + targets_[step][at]);
      }
    }
  }
}

template <int kExperts>
void Rollout::route_back(int step, int slot, const Objective& objective, bool straight_through) {
  const float leak = router_.latch.leak;
  const float passed = straight_through || router_.latch.routing == Routing::Soft ? 1 : 0;
  for (int row = 0; row < rows_; ++row) {
    float* at_gate = gate_flow_[0] + row * kExperts;
    float* at_scores = carries.scores[0] + row * kExperts;
    const float* evidence = evidence_[step] + row * padded(kExperts);
    at_gate[active(step, row)] -= objective.penalty * earliness_[step][row];
    float mean = 0;
    for (int k = 0; k < kExperts; ++k) mean += evidence[k] * (at_scores[k] += passed * at_gate[k]);
    for (int k = 0; k < kExperts; ++k) {
      const float at_logit = logit_flow_[slot][row * padded(kExperts) + k] =
          leak * evidence[k] * (at_scores[k] - mean);
      carries.errors[0][row * kExperts + k] = -router_.evidence * at_logit;
      at_scores[k] *= 1 - leak;
    }
  }
}

void Rollout::context_back(int step) {
  float* carry = carries.context[0];
  float* flow = renewal_flow_[renewals_held_];
  apply(RenewBack{renewal(step), carry, flow});
  multiply(packed_[router_.context_state].back(rows_, flow, carry, carry));
  if (router_.transformer)
    multiply(packed_[router_.context_input].back(rows_, flow, feature_flow_[step], feature_flow_[step]));
  std::copy(states.context[step], states.context[step + 1], renewed_contexts_[renewals_held_]);
  std::copy(features_[step], features_[step + 1], renewed_features_[renewals_held_++]);
}

void Rollout::add_renewal_gradients(float* gradient) {
  const int rows = std::exchange(renewals_held_, 0) * rows_;
  packed_[router_.context_state].add_gradient(rows, renewed_contexts_[0], renewal_flow_[0], gradient);
  packed_[router_.context_input].add_gradient(rows, renewed_features_[0], renewal_flow_[0], gradient);
}

void Rollout::add_chunk_gradients(int first, int count, float* gradient) {
  const int rows = count * rows_;
  packed_[router_.output].add_gradient(rows * router_.experts, proposals_[0], predictions_[0], gradient);
  packed_[router_.expert_input].add_gradient(rows, features_[first], drive_flow_[0], gradient);
  if (router_.expert_state)
    packed_[*router_.expert_state].add_gradient(rows, states.fast[first], drive_flow_[0], gradient);
  packed_[router_.score_state].add_gradient(rows, states.fast[first], logit_flow_[0], gradient);
  packed_[router_.score_context].add_gradient(rows, states.context[first + 1], logit_flow_[0], gradient);
}

void Rollout::copy_feature_flow(int row, float* flow) const {
  const int width = router_.features();
  for (int step = 0; step < steps_; ++step)
    std::copy_n(feature_flow_[step] + row * padded(width), width, flow + step * width);
}

}  // namespace reclab::router
