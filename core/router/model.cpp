#include "core/router/model.h"

#include "core/data/regimes.h"
#include "core/forecast/model.h"
#include "core/router/found_regimes.h"
#include "core/router/mechanism.h"
#include "core/router/parameters.h"
#include "core/router/rollout.h"
#include "core/router/system.h"
#include "core/sequence/backend.h"
#include "core/sequence/model.h"
#include "core/sequence/network_learner.h"
#include "core/training/probe_model.h"

namespace reclab::router {
namespace {

void record_ceiling(const Batch& tested, Evaluation& evaluation) {
  const Ceiling filter(evaluation.settings, tested);
  evaluation.metrics.insert({{"noise_floor", std::pow(evaluation.settings.real(kNoise), 2)},
                             {"filter_mse", filter.mse},
                             {"filter_regime_accuracy", filter.regime_accuracy},
                             {"filter_switches", filter.switches}});
}

/// The routes of the sequences whose outputs the file holds.
void record_routes(std::span<const Route> routes, Arrays& arrays) {
  const int64_t samples = arrays.at("evaluation/outputs").shape.front();
  const Shape shape{samples, routes.front().steps()};
  const auto joined = [&]<class Value>(std::vector<Value> Route::* member) {
    std::vector<Value> all;
    for (const Route& route : routes.first(samples))
      all.insert(all.end(), (route.*member).begin(), (route.*member).end());
    return all;
  };
  arrays["evaluation/scores"] = {
      {shape[0], shape[1], routes.front().experts}, {"sample", "step", "expert"}, joined(&Route::scores)};
  arrays["evaluation/active"] = {shape, {"sample", "step"}, joined(&Route::active)};
  arrays["evaluation/regimes"] = {shape, {"sample", "step"}, joined(&Route::regimes)};
}

void add_ridge(const Router& router, float ridge, std::span<const float> weights, std::span<float> gradient) {
  for (const Linear& map :
       {router.expert_state.value_or(Linear()), router.score_state, router.score_context}) {
    for (int at = map.matrix_at; at < map.matrix_at + map.operations(); ++at)
      gradient[at] += ridge * weights[at];
  }
}

class RouterLearner final : public sequence::Learner {
 public:
  explicit RouterLearner(Device device) : device_(device) {}

  Answers answer(std::span<const float> weights, const Settings& settings, int64_t step, const Batch& batch,
                 std::span<float> gradient) override {
    const Router router(settings);
    const Objective objective(settings, router.task, step, batch.size);
    Answers answers = device_ == Device::Cpu
                          ? answer_fused(router, weights, batch, objective, groups_, gradient)
                          : on_tensors().answer(router, weights, batch, objective, device_, gradient);
    if (!gradient.empty()) add_ridge(router, static_cast<float>(settings.real(kRidge)), weights, gradient);
    return answers;
  }

  void measure(std::span<const float> weights, const Batch& tested, Evaluation& evaluation) override {
    const Router router(evaluation.settings);
    if (forecast::forecasts(evaluation.settings))
      return record_regimes(router, regimes_found(router, weights, tested), evaluation);
    const std::vector<Route> routes = routes_of(router, weights, tested);
    Survey(evaluation.settings, routes).record(evaluation);
    record_routes(routes, evaluation.arrays);
    record_ceiling(tested, evaluation);
  }

 private:
  Device device_;
  sequence::Groups groups_;
};

std::unique_ptr<sequence::Learner> make_learner(const Settings& settings, Device device) {
  if (!is_gru(settings)) return std::make_unique<RouterLearner>(device);
  const auto measure = [](const sequence::Network&, std::span<const float>, const Batch& tested,
                          Evaluation& evaluation) {
    if (!forecast::forecasts(evaluation.settings)) record_ceiling(tested, evaluation);
  };
  return std::make_unique<sequence::NetworkLearner>(gru_of, measure, device);
}

}  // namespace

const forecast::Forecaster kForecaster{shape_of_task, make_learner};

sequence::Network gru_of(const Settings& settings) {
  return {shape_of_task(settings), sequence::CellKind::Gru,
          static_cast<int>(settings.integer(sequence::kWidth))};
}

Ceiling::Ceiling(const Settings& settings, const Batch& batch) {
  for (int sample = 0; sample < batch.size; ++sample) {
    const Sequence sequence = batch.sequence(sample);
    const Filtered filtered = filter_regimes(sequence, static_cast<float>(settings.real(kNoise)));
    const double each_step = 1.0 / batch.size / static_cast<double>(sequence.regimes.size());
    for (size_t at = 0; at < sequence.targets.size(); ++at)
      mse += std::pow(filtered.outputs[at] - sequence.targets[at], 2) * each_step / 2;
    for (size_t step = 0; step < sequence.regimes.size(); ++step)
      regime_accuracy += filtered.regimes[step] == sequence.regimes[step] ? each_step : 0;
    switches += static_cast<double>(count_switches(filtered.regimes)) / batch.size;
  }
}

std::unique_ptr<Model> make_model(const Settings& settings, uint64_t seed, Device device) {
  settings.require_order();
  if (is_gru(settings) && (!learns(settings) || settings.word(kEncoder) != "none"))
    throw InputError(TR("router.routing = gru needs a task, and takes no encoder."));
  if (!learns(settings))
    return make_probe_model([seed](const Settings& tested) { return probe_latch(tested, seed); });
  sequence::require_tape_fits(Rollout::kRows * Rollout::tape_bytes(Router(settings)),
                              "task.length, network.width, router.experts");
  if (forecast::forecasts(settings))
    return forecast::make_model(system(), kForecaster, settings, seed, device);
  return sequence::make_model(system(), open_routed_task, make_learner(settings, device), settings, seed);
}

}  // namespace reclab::router
