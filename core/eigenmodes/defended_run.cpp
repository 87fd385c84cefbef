#include "core/eigenmodes/defended_run.h"

#include <fmt/core.h>

#include "core/analysis/retention.h"
#include "core/eigenmodes/defence.h"
#include "core/eigenmodes/model.h"
#include "core/eigenmodes/parameters.h"
#include "core/eigenmodes/subject.h"
#include "core/eigenmodes/system.h"
#include "core/training/parameters.h"
#include "core/training/training.h"

namespace reclab::eigenmodes {
namespace {

void copy_values(const Settings& from, const Schema& which, Settings& to) {
  for (const Parameter* parameter : parameters_of(which)) to.set(*parameter, from.value(*parameter));
}

Settings converted(const Scene& scene, const Settings& settings) {
  const std::string& name = scene.run->experiment.system;
  if (name == system().name) return settings;
  Settings own(system().schema);
  copy_values(settings, settings.schema(), own);
  own.keep(settings.kept());
  copy_values(analysis_settings(scene), analysis_schema(), own);
  own.set(kSubject, name == "photonic" ? "photonic" : "network");
  // A photonic point takes a second, where a network's takes a hundredth.
  if (name == "photonic") own.set(kPoints, 2);
  return own;
}

}  // namespace

bool is_defensible(const Run& run) {
  const std::string& name = run.experiment.system;
  return run.has_weights() && (name == system().name || name == "photonic" || name == "oscillator");
}

Host defensible_host(const Scene& scene) {
  if (!is_defensible(*scene.run))
    throw InputError(
        TR("Only a sequence network or a photonic machine can be defended for good. Here damping can only be "
           "previewed."));
  return {&system(), converted(scene, scene.settings), scene.run->latest->weights, scene.run->seed,
          scene.stop};
}

Run defended_run(const Scene& scene, Remedy remedy) {
  Settings tested = defensible_host(scene).settings;
  require_undefended(tested);
  Run run = *scene.run;
  if (run.latest->step == 0) throw InputError(TR("Train the model before you defend it."));
  const int64_t steps =
      run.latest->step + (remedy == Remedy::Penalty ? std::max<int64_t>(200, run.latest->step / 4) : 0);
  const auto adopted = [&](const Settings& settings) {
    Settings own = converted(scene, settings);
    own.set(kDamping, 0.0);
    own.set(kSteps, steps);
    own.set(kEpochs, kEpochs.maximum);
    return own;
  };
  const auto adopt = [&](std::shared_ptr<const Checkpoint>& checkpoint) {
    auto copy = std::make_shared<Checkpoint>(*checkpoint);
    copy->settings = adopted(copy->settings);
    checkpoint = std::move(copy);
  };
  run.become_child();
  adopt(run.latest);
  std::ranges::for_each(run.earlier, adopt);
  std::erase_if(run.journal, [&](const Edit& edit) { return edit.step >= run.latest->step; });
  const std::string how = std::array{"damped", "pruned", "penalised"}.at(static_cast<size_t>(remedy));
  run.experiment = {run.experiment.name + "-" + how, system().name, run.experiment.title + ", " + how,
                    "Trained further, with a penalty on its leading modes.",
                    adopted(run.experiment.settings)};
  run.history.curves.try_emplace("mode_penalty", Curve{"1", std::vector<float>(run.history.steps.size())});
  run.evaluation = nullptr;
  run.status = Status::Unfinished;
  if (remedy == Remedy::Penalty) {
    journal_edit(run, kPenalty, tested.real(kPenalty) > 0 ? tested.real(kPenalty) : 10.0);
    return run;
  }

  const auto focus = focus_of(scene);
  const double damping = remedy == Remedy::Pruning ? 1 : focus->analysis.real(kDamping);
  if (damping == 0) throw InputError(TR("modes.damping is 0, which would change nothing. Raise it first."));
  const auto evaluated = [&] {
    return make_model(tested, run.seed, Device::Cpu)->evaluate(run.latest->weights, tested, [&](double) {
      return !scene.stop.stop_requested();
    });
  };
  tested = adopted(scene.settings);
  const Metrics before = evaluated().metrics;
  tested.set(kDampedCoordinates, Damping(*focus->point, focus->leverage.mode(), focus->analysis).coordinates);
  tested.set(kCoordinateDamping, damping);
  Evaluation after = evaluated();
  run.experiment.question = "Defended against one mode at one state. Over the test's states:";
  for (const char* name : {"amplification", before.contains("accuracy") ? "accuracy" : "loss"}) {
    if (!before.contains(name) || !after.metrics.contains(name)) continue;
    after.metrics[std::string("undefended_") + name] = before.at(name);
    run.experiment.question +=
        fmt::format(" {} {:.4g} → {:.4g}.", name, before.at(name), after.metrics.at(name));
  }
  run.experiment.question += " Run again trains a new model from the start, with the defence in place.";
  run.evaluation = std::make_shared<Evaluation>(std::move(after));
  run.status = Status::Finished;
  return run;
}

}  // namespace reclab::eigenmodes
