#include "core/training/rewinding.h"
#include <fmt/format.h>
#include <algorithm>
#include <bit>
#include <cmath>
#include "core/training/training.h"

namespace reclab {

namespace {

bool same_bits(float a, float b) { return std::bit_cast<uint32_t>(a) == std::bit_cast<uint32_t>(b); }

std::optional<int64_t> first_difference(const History& a, const History& b) {
  const auto losses = [](const History& of) {
    return of.curves.contains("loss") ? of.curves.at("loss").values : std::vector<float>();
  };
  const std::vector<float> one = losses(a);
  const std::vector<float> other = losses(b);
  const auto [in_one, in_other] = std::ranges::mismatch(one, other, same_bits);
  if (in_one != one.end()) return a.steps[in_one - one.begin()];
  if (in_other != other.end()) return b.steps[in_other - other.begin()];
  return std::nullopt;
}

}  // namespace

std::vector<std::shared_ptr<const Checkpoint>> checkpoints_of(const Run& run) {
  std::vector<std::shared_ptr<const Checkpoint>> all = run.earlier;
  std::erase_if(all, [&](const auto& earlier) { return earlier->step == run.latest->step; });
  all.push_back(run.latest);
  return all;
}

std::shared_ptr<const Checkpoint> checkpoint_at(const Run& run, int64_t step) {
  std::vector<int64_t> steps;
  for (const auto& checkpoint : checkpoints_of(run)) {
    if (steps.emplace_back(checkpoint->step) == step) return checkpoint;
  }
  throw InputError(TR("The run has no checkpoint at step %1. It has them at %2.")
                       .arg(step)
                       .arg(fmt::format("{}", fmt::join(steps, ", "))));
}

Run rewound(Run run, const std::shared_ptr<const Checkpoint>& checkpoint) {
  if (checkpoint == run.latest) return run;
  const int64_t step = checkpoint->step;
  run.train_seconds *=
      static_cast<double>(step) / static_cast<double>(std::max<int64_t>(1, run.latest->step));
  run.go_back_to(checkpoint);
  run.status = Status::Unfinished;
  run.evaluation = nullptr;
  std::erase_if(run.journal, [&](const Edit& edit) { return edit.step >= step; });
  return run;
}

Run forked(const Run& parent, const std::shared_ptr<const Checkpoint>& checkpoint, LaterEdits later) {
  Run child = rewound(parent, checkpoint);
  child.become_child();
  child.status = Status::Unfinished;
  child.evaluation = nullptr;
  child.name.clear();
  child.notes.clear();
  if (later == LaterEdits::Repeat) {
    child.journal = parent.journal;
  } else {
    std::erase_if(child.journal, [&](const Edit& edit) { return edit.step >= checkpoint->step; });
  }
  return child;
}

Replay replay(const System& system, const Run& original, Device device, const Monitor& monitor) {
  Replay again{new_run(system, original.experiment, original.seed)};
  Run& run = again.run;
  // The data is where it last was.
  for (const Edit& edit : original.journal) {
    if (edit.parameter->is_path()) {
      run.experiment.settings.set(*edit.parameter, edit.value);
    } else {
      run.journal.push_back(edit);
    }
  }
  run.latest = new_run(system, run.experiment, run.seed).latest;
  Training training(system, run, device);
  const int64_t steps = original.latest->step;
  while (run.latest->step < steps && !training.complete() && run.status != Status::Diverged) {
    if (!monitor(static_cast<double>(run.latest->step) / static_cast<double>(steps))) throw Cancelled();
    training.step();
  }
  again.same_weights = std::ranges::all_of(
      std::array{&Checkpoint::weights, &Checkpoint::first_moment, &Checkpoint::second_moment},
      [&](auto part) { return std::ranges::equal(*run.latest.*part, *original.latest.*part, same_bits); });
  again.first_different_step = first_difference(run.history, original.history);
  again.tested = original.evaluation != nullptr;
  if (!again.tested) return again;
  Settings tested = original.evaluation->settings;
  if (original.tested_under(original.current_settings()) ||
      tested.differences(run.current_settings()).empty())
    tested = run.current_settings();
  const Metrics now = system.make_model(tested, run.seed, training.device())
                          ->evaluate(run.latest->weights, tested, [&](double) { return monitor(1); })
                          .metrics;
  for (const auto& [name, value] : original.evaluation->metrics) {
    const bool same =
        now.contains(name) && (std::isnan(value) ? std::isnan(now.at(name)) : now.at(name) == value);
    if (!same && name.find("seconds") == std::string::npos) again.different_metrics.push_back(name);
  }
  return again;
}

}  // namespace reclab
