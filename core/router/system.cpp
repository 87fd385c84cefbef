#include "core/router/system.h"

#include "core/forecast/model.h"
#include "core/forecast/views.h"
#include "core/router/dynamics.h"
#include "core/router/model.h"
#include "core/router/parameters.h"
#include "core/router/views.h"
#include "core/sequence/model.h"
#include "core/training/views.h"

namespace reclab::router {
namespace {

WeightLayout layout_of(const Settings& settings) {
  static_cast<void>(Latch(settings));
  if (!learns(settings)) return {};
  return is_gru(settings) ? gru_of(settings).layout : Router(settings).plan.layout;
}

std::vector<float> first_weights(const Settings& settings, uint64_t seed) {
  if (layout_of(settings).empty()) return {};
  return is_gru(settings) ? initial_weights(gru_of(settings), seed)
                          : Router(settings).plan.initial_weights(seed);
}

double operations(const Settings& settings) {
  if (!learns(settings)) return 0;
  return is_gru(settings) ? gru_of(settings).operations() : Router(settings).operations();
}

DataDescription describe_task(const Settings& settings) {
  if (forecast::forecasts(settings)) return forecast::describe_series(settings);
  return {learns(settings) ? TR("the four-regime task") : TR("noisy evidence"),
          TR("noise %1").arg(settings.real(kNoise)),
          {{"source", settings.value(kTask)},
           {"length", settings.value(kTaskLength)},
           {"noise", settings.value(kNoise)}}};
}

Rivals rivals(const Settings& settings) {
  if (!learns(settings)) throw InputError(TR("There is no task to compare on. Choose a task.kind first."));
  const auto parameters = [](const Settings& of) { return static_cast<double>(weight_count(layout_of(of))); };
  Rivals found{{{settings.word(kRouting), {}}}, "mse"};
  for (const std::string routing : {"hysteresis", "soft", "hard", "gru"}) {
    if (routing == settings.word(kRouting)) continue;
    Settings rival = settings;
    rival.set(kRouting, routing);
    Arm& arm = found.arms.emplace_back(Arm{routing, {kRouting.key + "=" + routing}});
    if (is_gru(rival)) arm.assignments.push_back(kEncoder.key + "=none");
    if (is_gru(rival) || is_gru(settings))
      arm.assignments.push_back(sequence::matched_width(rival, parameters(settings), parameters));
  }
  return found;
}

}  // namespace

const System& system() {
  static const System router{
      .name = "router",
      .title = TR("Hysteretic router"),
      .schema = schema(),
      .bind =
          [](Settings settings, Binding binding) {
            return forecast::forecasts(settings) ? forecast::bind_series(std::move(settings), binding)
                                                 : settings;
          },
      .layout = layout_of,
      .initial_weights = first_weights,
      .make_model = make_model,
      .describe_data = describe_task,
      .operations = operations,
      .rivals = rivals,
      .dynamics = make_dynamics,
      .steps = [](const Settings& settings) { return shape_of_task(settings).steps; },
      .uses = uses,
      .remarks = [](const Run& run,
                    const Settings& settings) { return remarks(settings, run.metrics_under(settings)); },
      .views =
          concatenated({{"summary", TR("The main results, under the router's rule"), summary_view},
                        {"signal", TR("Signal and prediction"), signal_view},
                        {"scores", TR("Scores and the hysteresis band"), scores_view},
                        {"route", TR("Active expert against true regime"), route_view},
                        {"loop", TR("The hysteresis loop"), loop_view},
                        {"dwell", TR("Dwell times against their bounds"), dwell_view},
                        {"transitions", TR("Learned and true transition probabilities"), transitions_view},
                        {"band", TR("Switches, error and lag against Δη"), band_view},
                        {"use", TR("Use of each expert"), use_view},
                        {"regimes", TR("The regimes found in a series"), regimes_view, forecast::forecasts},
                        {"gradient", TR("Gradient norm during training"), gradient_view},
                        {"loss", TR("Loss during training"), loss_view}},
                       forecast::views_for<kForecaster>()),
      .workloads = {{"router",
                     {"task.length=200", "network.width=32", "router.on=0.4", "router.interval=1",
                      "router.tau_h=4", "router.warm_up=0", "train.learning_rate=0.001"}}}};
  return router;
}

}  // namespace reclab::router
