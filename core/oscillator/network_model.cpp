#include "core/oscillator/network_model.h"

#include "core/oscillator/measurements.h"
#include "core/oscillator/parameters.h"
#include "core/oscillator/system.h"
#include "core/sequence/backend.h"
#include "core/sequence/model.h"
#include "core/sequence/rollout.h"

namespace reclab::oscillator {
namespace {

using namespace sequence;

class NetworkLearner final : public Learner {
 public:
  explicit NetworkLearner(Device device) : backend_(make_backend(device)) {}

  [[nodiscard]] std::string kernel() const override { return backend_->kernel(); }

  Answers answer(std::span<const float> weights, const Settings& settings, int64_t /*step*/,
                 const Batch& batch, std::span<float> gradient) override {
    return backend_->answer(Network(settings), weights, batch, gradient);
  }

  void measure(std::span<const float> weights, const Batch& tested, Evaluation& evaluation) override {
    measure_network(Network(evaluation.settings), weights, tested, evaluation);
  }

 private:
  std::unique_ptr<Backend> backend_;
};

}  // namespace

std::unique_ptr<Model> make_network_model(const Settings& settings, uint64_t seed, Device device) {
  require_tape_fits(Rollout::tape_bytes(Network(settings)), "task.length, network.width, network.layers");
  return make_model(system(), open_task, std::make_unique<NetworkLearner>(device), settings, seed);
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
