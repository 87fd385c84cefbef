#include "core/stieltjes/backend.h"
#include "core/stieltjes/rollout.h"

namespace reclab::stieltjes {

std::vector<Reading> readings_of(const Cost& cost) {
  return {{"iterations", "1", cost.iterations}, {"unconverged", "1", cost.unconverged}};
}

Answers answer_fused(const Stack& stack, std::span<const float> weights, const Batch& batch,
                     sequence::Groups& groups, std::span<float> gradient, Cost& cost) {
  const TaskShape& task = stack.task.shape;
  const Packed packed(stack, weights);
  const double share = 1.0 / batch.size / task.target_size();
  Answers answers = sequence::room_for_answers(task, batch.size);
  std::vector<double> losses(batch.size);
  std::vector<double> bytes(batch.size);
  std::vector<Work> works(batch.size);
  const auto total = groups.run(
      batch.size, batch.size >= 2 * kMostRows ? kMostRows : kMostRows / 2,
      gradient.empty() ? 0 : packed.maps.gradient_size(), [&](int first, int rows, float* sum) {
        std::vector<Schedule> schedules;
        for (const Sequence& sequence : draw_samples(task, batch, first, rows, answers))
          schedules.emplace_back(stack, sequence);
        Rollout<float> rollout(packed, schedules, sum != nullptr);
        rollout.forward();
        losses[first] = rollout.score(static_cast<float>(share));
        bytes[first] = static_cast<double>(rollout.tape_bytes());
        if (sum != nullptr) rollout.differentiate(sum);
        for (int row = 0; row < rows; ++row) {
          std::ranges::copy(rollout.outputs(row), answers.outputs.begin() + (first + row) * task.outputs);
          works[first + row] = rollout.work(row);
        }
      });
  if (!gradient.empty()) packed.maps.unpack(total, gradient);

  const auto mean = [&](auto member) {
    double sum = 0;
    for (const Work& work : works) sum += work.*member;
    return sum / batch.size;
  };
  const auto layers = static_cast<double>(stack.layers.size());
  const double flows = std::max(mean(&Work::flows), 1.0 / batch.size);
  cost = {.transitions = (mean(&Work::steps) + mean(&Work::jumps)) / layers,
          .iterations = mean(&Work::evaluations) / flows,
          .rescued = mean(&Work::rescues) / flows,
          .unconverged = mean(&Work::failed),
          .operations = stack.operations(mean(&Work::flows) / layers, mean(&Work::evaluations) / layers,
                                         mean(&Work::jumps) / layers),
          .tape_bytes = std::accumulate(bytes.begin(), bytes.end(), 0.0) / batch.size};
  answers.loss = share * std::accumulate(losses.begin(), losses.end(), 0.0);
  answers.readings = readings_of(cost);
  return answers;
}

Differentiated precise_adjoint(const Stack& stack, std::span<const double> weights, const Batch& batch,
                               bool goes_back) {
  const Packed packed(stack, weights);
  std::vector<Schedule> schedules;
  schedules.reserve(batch.size);
  for (int sample = 0; sample < batch.size; ++sample) schedules.emplace_back(stack, batch.sequence(sample));
  Rollout<double> rollout(packed, schedules, goes_back);
  rollout.forward();
  const double share = 1.0 / batch.size / stack.task.shape.target_size();
  Differentiated result{share * rollout.score(share), std::vector<double>(weights.size()), true};
  if (goes_back) {
    std::vector<double> gradient(packed.maps.gradient_size());
    rollout.differentiate(gradient.data());
    packed.maps.unpack(gradient, result.gradient);
  }
  for (int sample = 0; sample < batch.size; ++sample)
    result.converged = result.converged && !rollout.work(sample).failed;
  return result;
}

}  // namespace reclab::stieltjes
