#include "core/stieltjes/mechanism.h"

#include <cmath>

#include "core/stieltjes/gradient_check.h"
#include "core/stieltjes/model.h"
#include "core/stieltjes/parameters.h"
#include "core/stieltjes/rollout.h"
#include "core/stieltjes/trace.h"

namespace reclab::stieltjes {
namespace {

Stack bare_stack(Settings settings, const std::string& method) {
  settings.set(kMethod, method);
  settings.set(kJumps, false);
  Stack stack(settings);
  stack.substeps = 0;
  return stack;
}

Sequence steady(const Stack& stack, float delta, size_t steps) {
  return {.inputs = std::vector<float>(steps * stack.task.shape.inputs, 1),
          .targets = {0},
          .clock = std::vector(steps, Moment{delta, delta})};
}

}  // namespace

double decayed(const Settings& settings, const std::string& method, double rate, double delta, int steps) {
  Stack stack = bare_stack(settings, method);
  // These are values of the step, which damping or a loose tolerance would only come near.
  stack.solver = {.newton = stack.solver.newton, .tolerance = 1e-7, .most_iterations = 5};
  std::vector<float> weights(weight_count(stack.plan.layout));
  std::fill_n(&weights[stack.layers.front().field->log_rate.bias_at], stack.width, std::log(rate));
  const Sequence sequence = steady(stack, static_cast<float>(delta), steps);
  return trace(stack, weights, sequence, std::vector<float>(stack.width, 1))
      .layers.front()
      .back()
      .after.front();
}

int units_moved_by_a_flat(const Settings& settings, uint64_t seed) {
  const Stack stack = bare_stack(settings, "implicit");
  const std::vector<float> weights = stack.initial_weights(seed);
  const Packed<float> packed(stack, weights);
  // A flat is usually skipped. Here it goes through the kernels with the other row.
  std::vector schedules(2, Schedule(stack, steady(stack, 1, 2)));
  schedules.front().transitions.back().duration = 0;
  Rollout<float> rollout(packed, schedules, false);
  rollout.forward();
  const auto& [before, flowed, after] = rollout.states(1, 0);
  return std::transform_reduce(before, before + stack.width, after, 0, std::plus(), std::not_equal_to());
}

Evaluation probe_layer(const Settings& settings, uint64_t seed) {
  double decay_error = 0;
  for (const double rate : {0.1, 1.0, 7.0}) {
    for (const double delta : {0.01, 1.0, 1000.0})
      decay_error = std::max(
          decay_error, std::abs(decayed(settings, "implicit", rate, delta, 1) * (1 + rate * delta) - 1));
  }
  Evaluation evaluation{settings,
                        {{"decay_error", decay_error},
                         {"moved_by_a_flat", units_moved_by_a_flat(settings, seed)},
                         {"stiff_implicit", std::abs(decayed(settings, "implicit", 1, 1000, 5))},
                         {"stiff_euler", std::abs(decayed(settings, "euler", 1, 1000, 5))}}};
  const Stack stack(settings);
  const std::vector<float> weights = stack.initial_weights(seed);
  const auto task = open_timed_task(settings, seed);
  const Batch batch = sequence::held_out(*task, Split::Test, 2);
  record_cost(stack, weights, batch, evaluation.metrics);
  std::optional<GradientCheck> check;
  try {
    check.emplace(stack, weights, batch, seed);
  } catch (const InputError&) {
    // Where a solve fails there is no gradient, and its errors are undefined.
  }
  evaluation.metrics.insert({{"finite_difference_error", check ? check->finite_differences : NAN},
                             {"autograd_error", check ? check->autograd : NAN},
                             {"fused_error", check ? check->fused : NAN},
                             {"original_adjoint_error", check ? check->original : NAN}});
  return evaluation;
}

}  // namespace reclab::stieltjes
