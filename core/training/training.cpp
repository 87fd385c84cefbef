#include "core/training/training.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/data/own_data.h"
#include "core/numerics/memory.h"
#include "core/registry.h"
#include "core/text/spelling.h"
#include "core/training/adam.h"
#include "core/training/device_choice.h"
#include "core/training/gradient_blocks.h"
#include "core/training/parameters.h"

namespace reclab {
namespace {

/// From so many steps on, ever more of them share an entry of the history. Memory, and the time to report and
/// save a run, then grow only with the logarithm of its length.
constexpr int64_t kStepsWithOwnEntry = 20'000;

void record(History& history, int64_t step, const Readings& readings) {
  history.steps.push_back(static_cast<int32_t>(step));
  const auto append = [&](const Reading& reading) {
    Curve& curve = history.curves[reading.name];
    curve.unit = reading.unit;
    curve.values.push_back(static_cast<float>(reading.value));
  };
  append({"loss", readings.loss_unit, readings.loss});
  for (const Reading& reading : readings.others) append(reading);
}

/// Makes the last entry the mean of all steps from its own to `step`.
void add_to_last_entry(History& history, int64_t step, const Readings& readings) {
  const auto count = static_cast<double>(step - history.steps.back() + 1);
  const auto add = [&](const std::string& name, double value) {
    float& mean = history.curves.at(name).values.back();
    mean = static_cast<float>(mean + (value - mean) / count);
  };
  add("loss", readings.loss);
  for (const Reading& reading : readings.others) add(reading.name, reading.value);
}

bool is_finite(const Readings& readings, double gradient_norm) {
  return std::isfinite(static_cast<float>(readings.loss + gradient_norm));
}

/// A run that moves to other hardware no longer has the bits of an unbroken one, so the record shows both.
void note_hardware(std::string& record, const std::string& now, int64_t step) {
  if (step == 0) record = now;
  if (!record.ends_with(now)) record += ", then " + now;
}

// Only up to the first dot: which T or class is measured may rightly depend on the settings.
std::vector<std::string> metrics_named_by(const Check& check) {
  std::vector<std::string> heads;
  for (const std::string& name : {check.metric, check.minus}) {
    if (!name.empty()) heads.push_back(name.substr(0, name.find('.')));
  }
  return heads;
}

// This catches misspellings. What a preset checks is none, although under another task it is not measured.
void require_known_metrics(const Experiment& experiment, Model& model) {
  std::vector<std::string> known;
  for (const Experiment& preset : presets()) {
    if (preset.system != experiment.system) continue;
    for (const Check& check : preset.checks)
      std::ranges::copy(metrics_named_by(check), std::back_inserter(known));
  }
  for (const Check& check : experiment.checks) {
    for (const std::string& name : metrics_named_by(check)) {
      if (std::ranges::count(known, name) > 0) continue;
      for (const std::string& metric : model.metric_names(experiment.settings))
        known.push_back(metric.substr(0, metric.find('.')));
      if (std::ranges::count(known, name) > 0) continue;
      throw InputError(with_suggestion(
          TR("The check \"%1\" names the unknown metric \"%2\".").arg(check.name).arg(name), name, known));
    }
  }
}

/// A run that has not begun takes its files as they now are, and they may decide its shape.
Run& bound(const System& system, Run& run) {
  if (run.latest->step > 0) return run;
  Experiment experiment = run.experiment;
  experiment.settings = system.bind(experiment.settings, Binding::ForTraining);
  if (experiment.settings == run.experiment.settings) return run;
  run.latest = new_run(system, experiment, run.seed).latest;
  run.experiment = std::move(experiment);
  return run;
}

int64_t most_checkpoints(const Checkpoint& like) {
  const auto bytes = static_cast<double>(3 * sizeof(float) * like.weights.size());
  return std::min(like.settings.integer(kStoredCheckpoints),
                  static_cast<int64_t>(1e6 * like.settings.real(kCheckpointMemory) / bytes));
}

/// The gradient's blocks, the checkpoints that are kept, and a dozen other copies of the weights.
double bytes_to_train(const Checkpoint& like) {
  const int blocks = GradientBlocks::count_for(static_cast<int>(like.settings.integer(kBatch)));
  return static_cast<double>(sizeof(float) * like.weights.size()) *
         static_cast<double>(blocks + 3 * most_checkpoints(like) + 12);
}

int64_t planned_steps(const Settings& settings, int64_t samples) {
  const int64_t batch = settings.integer(kBatch);
  return std::min(settings.integer(kSteps), (settings.integer(kEpochs) * samples + batch - 1) / batch);
}

}  // namespace

Run new_run(const System& system, const Experiment& experiment, uint64_t seed) {
  std::vector<float> weights = system.initial_weights(experiment.settings, seed);
  const std::vector<float> at_rest(weights.size());
  return {.id = new_run_id(),
          .experiment = experiment,
          .seed = seed,
          .latest = std::make_shared<Checkpoint>(
              Checkpoint{0, experiment.settings, std::move(weights), at_rest, at_rest})};
}

void journal_edit(Run& run, const Parameter& parameter, const Value& value) {
  if (parameter.change != Change::Live) {
    throw InputError(TR("%1 cannot change once training has begun.").arg(parameter.key));
  }
  const Edit edit{run.latest->step, &parameter, parameter.checked(value)};
  // A slider dragged between two steps leaves one edit, not its whole path. A fork's knob that the user turns
  // is no longer its parent's to turn.
  std::erase_if(run.journal,
                [&](const Edit& old) { return old.step >= edit.step && old.parameter == &parameter; });
  if (run.latest->settings.value(parameter) != edit.value)
    run.journal.insert(std::ranges::upper_bound(run.journal, edit.step, {}, &Edit::step), edit);
}

void journal_assignments(Run& run, const std::vector<std::string>& assignments) {
  Settings settings = run.current_settings();
  for (const std::string& assignment : assignments) {
    const Parameter& parameter = settings.assign(assignment);
    journal_edit(run, parameter, settings.value(parameter));
  }
}

Settings frozen_settings(const System& system, const Run& run, const std::vector<std::string>& assignments) {
  const Settings shown = run.shown_settings();
  Settings settings = shown;
  for (const std::string& assignment : assignments) {
    const Parameter& parameter = settings.assign(assignment);
    if (parameter.change == Change::Never)
      throw InputError(TR("%1 cannot change on a trained model. Set it in reclab run.").arg(parameter.key));
    if (parameter.is_path()) forget_reading_of(parameter, settings);
  }
  const bool rereads = settings.kept() != shown.kept() ||
                       std::ranges::any_of(settings.differences(shown), [](const Parameter* changed) {
                         return concerns_files(*changed) && changed != &kStoresExcerpt;
                       });
  return rereads ? system.bind(settings, Binding::ForUse) : settings;
}

Training::Training(const System& system, Run& run, Device device)
    : run_(bound(system, run)),
      device_(device_for(system, run.experiment.settings, run.device_to_continue(device))),
      model_(system.make_model(run.current_settings(), run.seed, device_)),
      total_steps_(planned_steps(run.experiment.settings, model_->training_samples())),
      gradient_(run.latest->weights.size()),
      previous_(run.earlier.empty() ? run.latest : run.earlier.back()),
      validated_(previous_) {
  if (run.has_weights() && model_->training_samples() == 0) {
    // It may be the lack of consent, and not of the data, that has left the model with only an excerpt.
    own_path(run.current_settings());
    throw InputError(other_data_notice(run.current_settings()));
  }
  if (run.has_weights()) require_memory(bytes_to_train(*run.latest), TR("train.batch, or the model's size"));
  if (run.latest->step == 0) require_known_metrics(run.experiment, *model_);
  for (const Parameter* edited : run.current_settings().differences(run.latest->settings)) {
    if (complete() && !edited->is_path()) {
      throw InputError(TR("No training step is left for %1 to apply to. Test the run first, then try it out.")
                           .arg(edited->key));
    }
  }
  for (const WeightBlock& block : system.layout(run.experiment.settings)) {
    paces_.insert(paces_.end(), element_count(block.shape), block.pace);
  }
}

void Training::step() {
  const auto start = std::chrono::steady_clock::now();
  run_.status = Status::Unfinished;
  run_.evaluation = nullptr;
  const int64_t step = run_.latest->step;
  note_hardware(run_.device, device_name(device_), step);
  note_hardware(run_.kernel, kernel_on(device_), step);
  if (run_.validation.steps.empty() && !validate()) return diverge();

  Settings settings = run_.latest->settings;
  for (const Edit& edit : std::ranges::equal_range(run_.journal, step, {}, &Edit::step))
    settings.set(*edit.parameter, edit.value);
  Readings readings = model_->differentiate(run_.latest->weights, settings, step, gradient_);
  const double norm = gradient_norm(gradient_);
  if (!is_finite(readings, norm)) {
    // If only this step's edits are at fault, the weights are good and nothing need be undone.
    const Readings unedited =
        model_->differentiate(run_.latest->weights, run_.latest->settings, step, gradient_);
    return is_finite(unedited, gradient_norm(gradient_)) ? diverge_at(run_.latest) : diverge();
  }
  previous_ = run_.latest;
  // Often enough that scrubbing through a short run is smooth too.
  const bool is_kept = validation_is_due() || step % std::max<int64_t>(1, total_steps_ / 64) == 0;
  if (is_kept) keep_checkpoint();

  const double rate = settings.real(kLearningRate) * schedule(step, total_steps_);
  Checkpoint next =
      adam_step(*run_.latest, gradient_, paces_, std::min(1.0, settings.real(kGradientClip) / norm), rate);
  next.settings = std::move(settings);
  run_.latest = std::make_shared<Checkpoint>(std::move(next));
  readings.others.push_back({"gradient_norm", "1", norm});
  readings.others.push_back({"learning_rate", "1", rate});
  // No entry spans a checkpoint, or a fork from there would have another history.
  if (is_kept || run_.history.steps.empty() || step - run_.history.steps.back() > step / kStepsWithOwnEntry) {
    record(run_.history, step, readings);
  } else {
    add_to_last_entry(run_.history, step, readings);
  }
  if (validation_is_due() && !validate()) diverge();
  run_.train_seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void Training::evaluate(const Monitor& monitor) {
  run_.evaluation =
      std::make_shared<Evaluation>(model_->evaluate(run_.latest->weights, run_.current_settings(), monitor));
  if (complete()) run_.status = Status::Finished;
}

bool Training::validation_is_due() const {
  const int64_t step = run_.latest->step;
  // Often while the curve is steep, and then seldom enough to cost a few percent.
  const int64_t interval = step < 100 ? 25 : std::max<int64_t>(100, total_steps_ / 200);
  return step % interval == 0 || complete();
}

bool Training::validate() {
  const Readings readings = model_->validate(run_.latest->weights, run_.latest->settings);
  record(run_.validation, run_.latest->step, readings);
  if (readings.loss <= worst_good_loss()) validated_ = run_.latest;
  return std::isfinite(readings.loss);
}

double Training::worst_good_loss() const {
  const auto losses = run_.validation.curves.find("loss");
  return losses == run_.validation.curves.end() || losses->second.values.empty()
             ? 0
             : 10.0 * losses->second.values.front();
}

void Training::keep_checkpoint() {
  auto& kept = run_.earlier;
  kept.push_back(run_.latest);
  if (std::ssize(kept) <= most_checkpoints(*run_.latest)) return;
  // Drop the one whose loss leaves the smallest gap for its age, which spaces the rest about geometrically.
  const auto gap_for_age = [&](size_t i) {
    return static_cast<double>(kept[i + 1]->step - kept[i - 1]->step) /
           static_cast<double>(kept.back()->step - kept[i]->step);
  };
  size_t dropped = kept.size() > 2 ? 1 : 0;
  for (size_t i = 2; i + 1 < kept.size(); ++i) {
    if (gap_for_age(i) < gap_for_age(dropped)) dropped = i;
  }
  kept.erase(kept.begin() + static_cast<ptrdiff_t>(dropped));
}

// Weights explode for some steps before they overflow, and from those no learning rate finds the way back.
void Training::diverge() {
  std::vector<std::shared_ptr<const Checkpoint>> candidates = run_.earlier;
  candidates.insert(candidates.end(), {validated_, previous_});
  std::ranges::stable_sort(candidates, {}, [](const auto& held) { return held->step; });
  const double limit = worst_good_loss();
  const auto is_good = [&](const Checkpoint& held) {
    return model_->validate(held.weights, held.settings).loss <= limit;
  };
  while (candidates.size() > 1 && !is_good(*candidates.back())) candidates.pop_back();
  diverge_at(candidates.back());
}

void Training::diverge_at(std::shared_ptr<const Checkpoint> good) {
  const int64_t step = good->step;
  run_.status = Status::Diverged;
  if (validated_->step > step) validated_ = good;
  run_.go_back_to(previous_ = std::move(good));
  std::erase_if(run_.journal, [&](const Edit& edit) { return edit.step > step; });
}

}  // namespace reclab
