#include "core/router/backend.h"
#include "core/router/formulas-inl.h"
#include "core/sequence/tensors.h"

namespace reclab::router {
namespace {

using at::Tensor;
using HWY_NAMESPACE::relaxed;
using sequence::stacked;
using sequence::TensorLinear;

/// [head, step, earlier step]. Each head's attention fades with distance, which is all it knows of position.
Tensor attention_bias(const Tensor& like, int64_t steps) {
  const Tensor places = like.new_ones({steps}).cumsum(0);
  const Tensor distance = places.unsqueeze(1) - places;
  return at::stack({-0.5 * distance, -0.0625 * distance}).masked_fill(distance < 0, -1e9);
}

/// From [sample, step, input] to [sample, step, feature].
Tensor transformed(const Transformer& block, const Tensor& weights, const Tensor& inputs) {
  const auto through = [&](const Linear& map, const Tensor& source) {
    return TensorLinear(map, weights)(source);
  };
  const int64_t width = block.embedding.target.units;
  const int64_t steps = inputs.size(1);
  const int64_t head_width = width / Transformer::kHeads;
  Tensor signal = through(block.embedding, inputs);
  const Tensor parts = through(block.query_key_value, at::layer_norm(signal, {width}))
                           .reshape({-1, steps, 3, Transformer::kHeads, head_width})
                           .permute({2, 0, 3, 1, 4});
  const Tensor affinity = at::matmul(parts[0] / std::sqrt(head_width), parts[1].transpose(2, 3));
  const Tensor attended = at::matmul((affinity + attention_bias(inputs, steps)).softmax(3), parts[2]);
  signal = signal + through(block.attended, attended.transpose(1, 2).reshape({-1, steps, width}));
  return signal +
         through(block.contraction, through(block.expansion, at::layer_norm(signal, {width})).relu());
}

/// Latch::next_active for a batch. `active` is [sample, 1].
Tensor next_active(const Latch& latch, const Tensor& scores, const Tensor& active) {
  auto [highest, rival] = scores.max(1, true);
  if (latch.routing != Routing::Hysteresis) return rival;
  return rival.where((highest >= latch.on).logical_and(scores.gather(1, active) <= latch.off), active);
}

/// Each is [sample, step, …].
struct Unrolled {
  Tensor outputs;
  Tensor errors;
  Tensor switches;
  Tensor penalties;
};

Unrolled unroll(const Router& router, const Tensor& weights, const Tensor& features, const Tensor& targets) {
  const int64_t samples = features.size(0);
  const TensorLinear context_state(router.context_state, weights);
  const TensorLinear score_context(router.score_context, weights);
  const TensorLinear score_state(router.score_state, weights);
  const TensorLinear output(router.output, weights);
  const std::vector<Tensor> context_drives = TensorLinear(router.context_input, weights)(features).unbind(1);
  const std::vector<Tensor> expert_drives = TensorLinear(router.expert_input, weights)(features).unbind(1);
  Tensor fast = features.new_zeros({samples, router.width});
  Tensor context = fast;
  Tensor error = features.new_zeros({samples, router.experts});
  Tensor scores = error + 1.0F / static_cast<float>(router.experts);
  Tensor active = features.new_zeros({samples, 1}, at::kLong);
  Tensor stayed = features.new_zeros({samples, 1}) + router.target_dwell;
  std::vector<Tensor> outputs, errors, switches, penalties;
  for (int step = 0; step < router.task.steps; ++step) {
    if (router.renews_context(step)) {
      const std::vector<Tensor> drives = (context_drives[step] + context_state(context)).chunk(2, 1);
      context =
          HWY_NAMESPACE::Renewal<Tensor>::driven(drives[0], drives[1]).applied(context, router.slow_rate);
    }
    const Tensor logits = score_context(context) + score_state(fast) - router.evidence * error;
    scores = relaxed(scores, logits.softmax(1), router.latch.leak);
    const Tensor before = std::exchange(active, next_active(router.latch, scores.detach(), active));
    const Tensor gate = router.latch.routing == Routing::Soft
                            ? scores
                            : at::zeros_like(scores).scatter(1, active, 1) + (scores - scores.detach());
    switches.push_back((active != before).to(at::kFloat));
    stayed = stayed + 1;
    penalties.push_back(switches.back() * (1 - stayed / router.target_dwell).relu() *
                        (1 - gate.gather(1, before)));
    stayed = stayed * (1 - switches.back());

    const Tensor drive = router.expert_state
                             ? expert_drives[step] + TensorLinear(*router.expert_state, weights)(fast)
                             : expert_drives[step];
    const Tensor proposals =
        relaxed(fast.unsqueeze(1), drive.tanh().reshape({samples, router.experts, -1}), router.fast_rate);
    fast = (gate.unsqueeze(2) * proposals).sum(1);
    const Tensor predictions = output(proposals);
    outputs.push_back((gate.unsqueeze(2) * predictions).sum(1));
    errors.push_back(error = (predictions - targets.narrow(1, step, 1))
                                 .narrow(2, 0, router.task.prompt_outputs())
                                 .square()
                                 .sum(2));
  }
  return {at::stack(outputs, 1), at::stack(errors, 1), at::stack(switches, 1), at::stack(penalties, 1)};
}

Answers answer(const Router& router, std::span<const float> weights, const Batch& batch,
               const Objective& objective, Device device, std::span<float> gradient) {
  const TaskShape& task = router.task;
  Answers answers = sequence::room_for_answers(task, batch.size);
  const std::vector<Sequence> sequences = draw_samples(task, batch, 0, batch.size, answers);
  const Tensor leaves = weights_to_tensor(weights, device).requires_grad_(!gradient.empty());
  const Tensor inputs = stacked(sequences, &Sequence::inputs, task.inputs, device);
  const Tensor targets = stacked(sequences, &Sequence::targets, task.outputs, device);
  const Unrolled all =
      unroll(router, leaves, router.transformer ? transformed(*router.transformer, leaves, inputs) : inputs,
             targets);

  const Tensor squares = (all.outputs - targets).square();
  Tensor cost = objective.routed * squares.sum() + objective.penalty * all.penalties.sum();
  for (const Tensor& window : all.errors.split(Objective::kWindow, 1))
    cost = cost - objective.competition / Objective::kSharpness *
                      (-Objective::kSharpness * window.sum(1)).logsumexp(1).sum();
  sequence::write_gradient(cost, leaves, gradient);
  sequence::record_outputs(task, all.outputs, squares.mean(), answers);
  answers.readings = {
      {"switches", "1", all.switches.narrow(1, 1, task.steps - 1).sum().item<double>() / batch.size}};
  return answers;
}

Encoding encode(const Router& router, std::span<const float> weights, std::span<const Sequence> sequences,
                bool goes_back) {
  const Tensor leaves = weights_to_tensor(weights, Device::Cpu).requires_grad_(goes_back);
  const Tensor features = transformed(*router.transformer, leaves,
                                      stacked(sequences, &Sequence::inputs, router.task.inputs, Device::Cpu));
  return {to_floats(features), [=](std::span<const float> flow, float* gradient) {
            features.backward(to_tensor(flow, features.sizes(), Device::Cpu));
            for (const float part : to_floats(leaves.grad())) *gradient++ += part;
          }};
}

}  // namespace

const TensorPath kRouterTensorPath{answer, encode};

}  // namespace reclab::router
