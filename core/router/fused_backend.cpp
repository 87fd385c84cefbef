#include "core/router/backend.h"
#include "core/router/rollout.h"

namespace reclab::router {
namespace {

/// Takes some sequences forward, and returns their encoding if the router makes one.
Encoding roll(Rollout& rollout, const Router& router, std::span<const float> weights,
              const std::vector<Sequence>& sequences, bool goes_back) {
  Encoding encoding =
      router.transformer ? on_tensors().encode(router, weights, sequences, goes_back) : Encoding();
  for (int row = 0; row < std::ssize(sequences); ++row) {
    const float* features = router.transformer
                                ? &encoding.features[row * encoding.features.size() / sequences.size()]
                                : sequences[row].inputs.data();
    rollout.read(row, features, sequences[row].targets.data());
  }
  rollout.forward();
  return encoding;
}

}  // namespace

Answers answer_fused(const Router& router, std::span<const float> weights, const Batch& batch,
                     const Objective& objective, sequence::Groups& groups, std::span<float> gradient) {
  const TaskShape& task = router.task;
  const sequence::PackedPlan packed(router.plan, weights);
  Answers answers = sequence::room_for_answers(task, batch.size);
  std::vector<double> errors(batch.size);
  std::vector<double> switches(batch.size);
  // The transformer's gradient follows the kernels', in the flat layout.
  const size_t gradient_size =
      gradient.empty() ? 0 : packed.gradient_size() + (router.transformer ? weights.size() : 0);
  const auto total =
      groups.run(batch.size, Rollout::kRows, gradient_size, [&](int first, int rows, float* sum) {
        Rollout rollout(router, packed, rows, task.steps, sum != nullptr);
        Encoding encoding =
            roll(rollout, router, weights, draw_samples(task, batch, first, rows, answers), sum != nullptr);
        for (int row = 0; row < rows; ++row) {
          errors[first + row] = rollout.squared_error(row);
          switches[first + row] = rollout.switches(row);
          rollout.copy_outputs(
              row, &answers.outputs[static_cast<size_t>(first + row) * task.steps * task.outputs]);
        }
        if (sum == nullptr) return;
        rollout.backward(objective, true, sum);
        if (!router.transformer) return;
        std::vector<float> flow(encoding.features.size());
        for (int row = 0; row < rows; ++row) rollout.copy_feature_flow(row, &flow[row * flow.size() / rows]);
        encoding.pull_back(flow, sum + packed.gradient_size());
      });
  if (!gradient.empty()) packed.unpack(total, gradient);
  for (size_t i = packed.gradient_size(); i < total.size(); ++i)
    gradient[i - packed.gradient_size()] += total[i];
  answers.loss =
      std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(answers.outputs.size());
  answers.readings = {{"switches", "1", std::accumulate(switches.begin(), switches.end(), 0.0) / batch.size}};
  return answers;
}

std::vector<Route> routes_of(const Router& router, std::span<const float> weights, const Batch& batch) {
  const sequence::PackedPlan packed(router.plan, weights);
  std::vector<Route> routes(batch.size);
  sequence::Groups().run(batch.size, Rollout::kRows, 0, [&](int first, int rows, float* /*gradient*/) {
    std::vector<Sequence> sequences(rows);
    for (int row = 0; row < rows; ++row) sequences[row] = batch.sequence(first + row);
    Rollout rollout(router, packed, rows, router.task.steps, false);
    roll(rollout, router, weights, sequences, false);
    for (int row = 0; row < rows; ++row) {
      routes[first + row] = rollout.route(row);
      routes[first + row].regimes = std::move(sequences[row].regimes);
    }
  });
  return routes;
}

}  // namespace reclab::router
