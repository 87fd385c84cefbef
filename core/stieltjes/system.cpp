#include "core/stieltjes/system.h"

#include "core/data/own_images.h"
#include "core/forecast/model.h"
#include "core/forecast/views.h"
#include "core/sequence/model.h"
#include "core/stieltjes/dynamics.h"
#include "core/stieltjes/model.h"
#include "core/stieltjes/parameters.h"
#include "core/stieltjes/views.h"
#include "core/training/views.h"

namespace reclab::stieltjes {
namespace {

double operations(const Settings& settings) { return Stack(settings).typical_operations(); }

int typical_transitions(const Settings& settings) {
  const TaskFacts task(settings);
  // Images differ, and those with more events than most should still be in reach.
  return static_cast<int>(std::max(2.0, (task.reads_images() ? 1.5 : 1) * task.events));
}

DataDescription describe_task(const Settings& settings) {
  if (forecast::forecasts(settings)) return forecast::describe_series(settings);
  const TaskFacts task(settings);
  return {title_of_task(settings),
          task.kind == TaskKind::Events ? TR("%1% inactive").arg(100 * settings.real(kInactive))
                                        : TR("length %1").arg(task.intervals),
          {{"source", settings.value(task.reads_images() ? kDataSource : kTask)},
           {"task", settings.value(kTask)},
           {"length", int64_t{task.intervals}}}};
}

Rivals rivals(const Settings& settings) {
  if (!learns(settings)) throw InputError(TR("There is no task to compare on. Choose a task.kind first."));
  const bool classifies = TaskFacts(settings).shape.classifies;
  Rivals found{{{settings.word(kMethod), {}}}, classifies ? "accuracy" : "mse", classifies};
  std::vector<Arm> as_costly;
  for (const std::string& method : kMethod.choices) {
    if (method == settings.word(kMethod) || !allows_method(settings, method)) continue;
    Settings rival = settings;
    rival.set(kMethod, method);
    const std::string choice = kMethod.key + "=" + method;
    found.arms.push_back({method, {choice}});
    as_costly.push_back({method + ", equal operations",
                         {choice, sequence::matched_width(rival, operations(settings), operations)}});
  }
  found.arms.insert(found.arms.end(), as_costly.begin(), as_costly.end());
  return found;
}

}  // namespace

const System& system() {
  static const System stieltjes{
      .name = "stieltjes",
      .title = TR("Stieltjes layer"),
      .schema = schema(),
      .bind =
          [](Settings settings, Binding binding) {
            if (forecast::forecasts(settings)) return forecast::bind_series(std::move(settings), binding);
            return TaskFacts(settings).reads_images() ? bind_images(std::move(settings), binding) : settings;
          },
      .layout =
          [](const Settings& settings) {
            const Stack stack(settings);
            return learns(settings) ? stack.plan.layout : WeightLayout();
          },
      .initial_weights =
          [](const Settings& settings, uint64_t seed) {
            const Stack stack(settings);
            return learns(settings) ? stack.initial_weights(seed) : std::vector<float>();
          },
      .make_model = make_model,
      .describe_data = describe_task,
      .operations = operations,
      .rivals = rivals,
      .dynamics = make_dynamics,
      .steps = typical_transitions,
      .uses = uses,
      .remarks = remarks,
      .views = concatenated(
          {{"summary", TR("The main results, under the layer's equation"), summary_view},
           {"clock", TR("The clock g(t)"), clock_view},
           {"events", TR("Events and inputs"), events_view},
           {"state", TR("The state against wall time"), state_view},
           {"effective-state", TR("The state against effective time"), effective_state_view},
           {"solver", TR("Residual, iterations and conditioning at each step"), solver_view},
           {"gradient-check", TR("The adjoint against finite differences and autograd"), gradient_check_view},
           {"cost", TR("Transitions, time and memory beside each baseline"), cost_view},
           {"prediction", TR("Prediction against target"), prediction_view},
           {"loss", TR("Loss during training"), loss_view},
           {"training", TR("Accuracy, gradient norm and learning rate during training"), training_view}},
          forecast::views_for<kForecaster>()),
      .workloads = {{"stieltjes",
                     {"task.events=100", "stieltjes.jumps=false", "stieltjes.least_iterations=8",
                      "train.learning_rate=0.0003"}}}};
  return stieltjes;
}

}  // namespace reclab::stieltjes
