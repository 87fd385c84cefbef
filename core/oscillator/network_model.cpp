#include "core/oscillator/network_model.h"

#include "core/forecast/model.h"
#include "core/forecast/periodogram.h"
#include "core/forecast/views.h"
#include "core/oscillator/measurements.h"
#include "core/oscillator/parameters.h"
#include "core/oscillator/subject.h"
#include "core/oscillator/system.h"
#include "core/sequence/backend.h"
#include "core/sequence/model.h"
#include "core/sequence/network_learner.h"
#include "core/sequence/rollout.h"

namespace reclab::oscillator {
namespace {

using namespace sequence;

std::unique_ptr<Learner> make_learner(const Settings& /*settings*/, Device device) {
  return std::make_unique<NetworkLearner>([](const Settings& of) { return Network(of); }, measure_network,
                                          device);
}

}  // namespace

const forecast::Forecaster kForecaster{task_shape, make_learner};

std::vector<float> first_weights(const Settings& settings, uint64_t seed) {
  const Network network(settings);
  std::vector<float> weights = initial_weights(network, seed);
  if (network.kind != CellKind::Oscillator || !network.cell.learns_omega ||
      !settings.kept().arrays.contains("spectrum/power"))
    return weights;
  const std::vector<double> turns =
      forecast::Periodogram(settings.kept()).quantiles(network.width / 2, network.task.steps);
  const double highest = 2 * network.cell.omega;
  for (int layer = 0; layer < network.layers; ++layer) {
    for (int pair = 0; pair < std::ssize(turns); ++pair) {
      // The inverse of the cell's own map from a weight to ω.
      const double omega = std::min(omega_for_turn(network.cell, turns[pair]), 0.95 * highest);
      const double scale = network.unit_scales(pair)[0];
      weights[network.layer(layer).unit_weights_at[0] + pair] =
          static_cast<float>(std::log(omega / scale * (highest - scale) / (highest - omega)));
    }
  }
  return weights;
}

Figure periods_view(const Scene& scene) {
  std::vector<double> turns;
  if (forecast::forecasts(scene.settings) && has_pairs(scene.settings)) {
    const Network network(scene.settings);
    for (const Pair& pair : pairs_of(network, scene.run->latest->weights, 0))
      turns.push_back(turn_for_omega(network.cell, pair.omega));
  }
  return forecast::periods_figure(scene, turns);
}

std::unique_ptr<Model> make_network_model(const Settings& settings, uint64_t seed, Device device) {
  require_tape_fits(Rollout::tape_bytes(Network(settings)), "task.length, network.width, network.layers");
  if (forecast::forecasts(settings))
    return forecast::make_model(system(), kForecaster, settings, seed, device);
  return make_model(system(), open_task, make_learner(settings, device), settings, seed);
}

std::unique_ptr<Dynamics> make_network_dynamics(const Specimen& specimen) {
  Settings settings = specimen.settings;
  if (has_task(settings))
    return make_dynamics(Network(settings), specimen.weights,
                         specimen.sequence_of(*open_task(settings, specimen.seed)));
  for (const char* bare : {"network.cell=oscillator", "network.width=2", "network.layers=1",
                           "network.encoder=0", "network.readout=0"})
    settings.assign(bare);
  settings.set(kStart, settings.value(kRadius));
  const Network pair(settings);
  std::vector<float> weights(weight_count(pair.layout));
  weights[pair.stages.back().matrix_at] = 1;
  return make_dynamics(pair, weights, {std::vector<float>(pair.task.steps)});
}

Rivals rivals(const Settings& settings) {
  if (!has_task(settings)) throw InputError(TR("There is no task to compare on. Choose a task.kind first."));
  const bool classifies = task_shape(settings).classifies;
  const auto parameters = [](const Settings& of) {
    return static_cast<double>(weight_count(Network(of).layout));
  };
  Rivals found{{{settings.word(kCellKind), {}}}, classifies ? "accuracy" : "mse", classifies};
  for (const std::string kind : {"oscillator", "gru", "rnn", "orthogonal", "state-space"}) {
    if (kind == settings.word(kCellKind)) continue;
    Settings rival = settings;
    rival.set(kCellKind, kind);
    found.arms.push_back(
        {kind, {kCellKind.key + "=" + kind, matched_width(rival, parameters(settings), parameters)}});
  }
  return found;
}

}  // namespace reclab::oscillator
