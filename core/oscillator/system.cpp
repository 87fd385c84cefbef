#include "core/oscillator/system.h"

#include "core/oscillator/parameters.h"
#include "core/sequence/model.h"
#include "core/training/views.h"

namespace reclab::oscillator {
namespace {

using sequence::Network;

DataDescription describe_task(const Settings& settings) {
  return {task_title(settings),
          TR("length %1").arg(settings.integer(kTaskLength)),
          {{"source", settings.value(reads_images(settings) ? kDataSource : kTaskKind)},
           {"task", settings.value(kTaskKind)},
           {"length", settings.value(kTaskLength)}}};
}

}  // namespace

const System& system() {
  static const System oscillator{
      .name = "oscillator",
      .title = TR("Van der Pol cell"),
      .schema = schema(),
      .layout =
          [](const Settings& settings) {
            return has_task(settings) ? Network(settings).layout : WeightLayout();
          },
      .initial_weights =
          [](const Settings& settings, uint64_t seed) {
            return has_task(settings) ? initial_weights(Network(settings), seed) : std::vector<float>();
          },
      .make_model = [](const Settings& settings, uint64_t seed,
                       Device device) { return sequence::make_model(settings, seed, device); },
      .describe_data = describe_task,
      .operations = [](const Settings& settings) { return Network(settings).operations(); },
      .rivals = sequence::rivals,
      .views = {{"loss", TR("Loss during training"), loss_view},
                {"training", TR("Gradient norm and learning rate during training"), training_view}},
      .workloads =
          {{"oscillator",
            {"task.length=500", "network.encoder=0", "oscillator.integrator=rk4", "oscillator.step=0.1",
             "oscillator.mu=1", "oscillator.omega=1.3", "oscillator.spread=2", "train.learning_rate=0.001"}},
           {"gru",
            {"task.length=500", "network.encoder=0", "network.cell=gru", "train.learning_rate=0.001"}}}};
  return oscillator;
}

}  // namespace reclab::oscillator
