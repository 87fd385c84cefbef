#include "core/router/router.h"

#include "core/data/regimes.h"
#include "core/forecast/series.h"
#include "core/router/parameters.h"
#include "core/sequence/network.h"

namespace reclab::router {
namespace {

using enum sequence::WeightPlan::Bias;

Transformer add_transformer(sequence::WeightPlan& plan, int inputs, int width) {
  const auto add = [&](const char* name, int from, int to, float gain) {
    return plan.add(std::string("encoder/") + name, {.source = {1, from}, .target = {1, to}, .gain = gain},
                    With);
  };
  return {add("embedding", inputs, width, 1), add("query_key_value", width, 3 * width, 1),
          add("attended", width, width, 0.1F), add("expansion", width, 2 * width, 1),
          add("contraction", 2 * width, width, 0.1F)};
}

}  // namespace

Router::Router(const Settings& settings)
    : task(shape_of_task(settings)),
      latch(settings),
      experts(static_cast<int>(settings.integer(kExperts))),
      width(static_cast<int>(settings.integer(sequence::kWidth))),
      interval(static_cast<int>(settings.integer(kSlowInterval))),
      fast_rate(static_cast<float>(1 / settings.real(kFastTime))),
      slow_rate(static_cast<float>(interval / settings.real(kSlowTime))),
      evidence(static_cast<float>(settings.real(kEvidence))),
      target_dwell(static_cast<int>(settings.integer(kTargetDwell))) {
  const sequence::Columns state{1, width};
  sequence::Columns input{1, task.inputs};
  if (settings.word(kEncoder) == "transformer") {
    input.units = (width + Transformer::kHeads - 1) / Transformer::kHeads * Transformer::kHeads;
    transformer = add_transformer(plan, task.inputs, input.units);
  }
  context_input = plan.add("context/input",
                           {.source = input, .target = {2, width}, .raw_source = true, .gain = 0.5F}, With);
  context_state = plan.add("context/state", {.source = state, .target = {2, width}, .gain = 0.5F}, Without);
  score_context =
      plan.add("scores/context", {.source = state, .target = {1, experts}, .gain = 0.3F}, Without);
  score_state = plan.add("scores/state", {.source = state, .target = {1, experts}, .gain = 0.3F}, Without);
  expert_input = plan.add(
      "experts/input", {.source = input, .target = {experts, width}, .raw_source = true, .gain = 0.3F}, With);
  if (!transformer)
    expert_state =
        plan.add("experts/state", {.source = state, .target = {experts, width}, .gain = 0.1F}, Without);
  output = plan.add("output", {.source = state, .target = {1, task.outputs}, .gain = 0.5F}, With);
}

double Router::operations() const {
  constexpr int kOfTanh = 10;
  const double of_context = context_input.operations() + context_state.operations();
  double each_step = (experts - 1) * output.operations() + kOfTanh * experts * width - of_context +
                     (of_context + 2 * kOfTanh * width) / interval;
  for (const Linear& map : plan.maps) each_step += map.operations();
  // Attention takes two products with each earlier step.
  if (transformer) each_step += static_cast<double>(task.steps) * features();
  return each_step * task.steps;
}

Objective::Objective(const Settings& settings, const TaskShape& task, int64_t step, int samples) {
  const double each_step = 1.0 / samples / task.steps;
  competition = static_cast<float>(settings.real(kCompetition) * each_step / task.outputs);
  if (competition > 0 && step < settings.integer(kWarmUp)) return;
  routed = static_cast<float>(each_step / task.outputs);
  penalty = static_cast<float>(settings.real(kPenalty) * each_step);
}

TaskShape shape_of_task(const Settings& settings) {
  if (forecast::forecasts(settings)) return forecast::Sizes(settings).shape(0, 0);
  return regime_shape(static_cast<int>(settings.integer(kTaskLength)));
}

std::unique_ptr<SequenceTask> open_routed_task(const Settings& settings, uint64_t seed) {
  const TaskShape shape = shape_of_task(settings);
  if (forecast::forecasts(settings)) return forecast::open_series_task(settings, shape);
  const auto noise = static_cast<float>(settings.real(kNoise));
  return generated_task(shape, [=](RandomKey key) { return regime_sequence(shape.steps, noise, key); }, seed);
}

}  // namespace reclab::router
