#include "core/oscillator/system.h"

#include "core/data/own_images.h"
#include "core/forecast/model.h"
#include "core/forecast/views.h"
#include "core/oscillator/network_model.h"
#include "core/oscillator/parameters.h"
#include "core/oscillator/probe_model.h"
#include "core/oscillator/subject.h"
#include "core/oscillator/views.h"
#include "core/training/views.h"

namespace reclab::oscillator {
namespace {

using sequence::Network;

DataDescription describe_task(const Settings& settings) {
  if (forecast::forecasts(settings)) return forecast::describe_series(settings);
  if (!has_task(settings)) {
    return {TR("the cell alone"),
            TR("%1 probe").arg(settings.word(kProbe)),
            {{"source", settings.value(kTaskKind)}, {"probe", settings.value(kProbe)}}};
  }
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
      .bind =
          [](Settings settings, Binding binding) {
            if (forecast::forecasts(settings)) return forecast::bind_series(std::move(settings), binding);
            return reads_images(settings) ? bind_images(std::move(settings), binding) : settings;
          },
      .layout =
          [](const Settings& settings) {
            return has_task(settings) ? Network(settings).layout : WeightLayout();
          },
      .initial_weights =
          [](const Settings& settings, uint64_t seed) {
            return has_task(settings) ? first_weights(settings, seed) : std::vector<float>();
          },
      .make_model =
          [](const Settings& settings, uint64_t seed, Device device) {
            return has_task(settings) ? make_network_model(settings, seed, device)
                                      : make_probe_model(settings, seed);
          },
      .describe_data = describe_task,
      .operations =
          [](const Settings& settings) { return has_task(settings) ? Network(settings).operations() : 0; },
      .rivals = rivals,
      .dynamics = make_network_dynamics,
      .steps = last_step,
      .uses = uses,
      .default_time = last_step,
      .views = concatenated(
          {{"summary", TR("The main results, under the cell's equation"), summary_view},
           {"portrait", TR("Phase portrait"), portrait_view},
           {"energy", TR("Energy over time"), energy_view},
           {"waveform", TR("x over time"), waveform_view},
           {"poke", TR("A kicked pair beside the undisturbed one"), poke_view},
           {"drift", TR("Cycle-averaged drift against radius"), drift_view},
           {"radius", TR("Distribution of the radius"), radius_view},
           {"phase-memory", TR("How long a phase difference survives"), phase_memory_view},
           {"entrainment", TR("Entrainment against drive strength and frequency"), entrainment_view},
           {"stability", TR("Stability over hω and hμ, for each integrator"), stability_view},
           {"rotation", TR("Growth of a pure rotation, for each integrator"), rotation_view},
           {"reservoir", TR("Recall by untrained layers, against delay"), reservoir_view},
           {"prediction", TR("Prediction against target"), prediction_view},
           {"states", TR("A layer's state along the sequence"), states_view},
           {"eigenvalues", TR("Eigenvalues of the Jacobian"), eigenvalues_view},
           {"spectral-radius", TR("Spectral radius during training"), spectral_radius_view},
           {"gradient-flow", TR("Gradient norm back along the sequence"), gradient_flow_view},
           {"gradient", TR("Gradient norm during training"), gradient_view},
           {"loss", TR("Loss during training"), loss_view},
           {"training", TR("Gradient norm and learning rate during training"), training_view}},
          forecast::views_for<kForecaster>(periods_view)),
      // At radius 1 the drive could push a pair past the step at which RK4 is stable.
      .workloads = {{"oscillator",
                     {"task.length=500", "network.encoder=0", "oscillator.integrator=rk4",
                      "oscillator.step=0.1", "oscillator.mu=1", "oscillator.radius=4", "oscillator.omega=1.3",
                      "oscillator.spread=2", "train.learning_rate=0.001"}},
                    {"gru",
                     {"task.length=500", "network.encoder=0", "network.cell=gru",
                      "train.learning_rate=0.001"}}}};
  return oscillator;
}

}  // namespace reclab::oscillator
