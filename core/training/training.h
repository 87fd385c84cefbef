#pragma once

#include "core/training/system.h"

namespace reclab {

/// A run at step 0, with its initial weights.
Run new_run(const System& system, const Experiment& experiment, uint64_t seed);

/// Records an edit at the run's latest step. Throws InputError unless the parameter is live and the value
/// fits.
void journal_edit(Run& run, const Parameter& parameter, const Value& value);

/// The same for each "KEY=VALUE".
void journal_assignments(Run& run, const std::vector<std::string>& assignments);
/// The settings that a run shows, with those applied. Throws InputError for a key that a trained model cannot
/// change.
Settings frozen_settings(const System& system, const Run& run, const std::vector<std::string>& assignments);

/// Takes a run forward, one step at a time, on the calling thread.
class Training {
 public:
  /// `run` must outlive the training; between steps it may be given edits. Loads the data, and throws
  /// InputError when it cannot.
  Training(const System& system, Run& run, Device device);

  [[nodiscard]] int64_t total_steps() const { return total_steps_; }
  [[nodiscard]] Device device() const { return device_; }
  [[nodiscard]] bool complete() const { return run_.latest->step >= total_steps_; }

  /// One step of Adam. If the weights turn out to be bad, the run goes back to its last good checkpoint and
  /// its status is Diverged.
  void step();
  /// Measures the latest checkpoint on the test split. Throws Cancelled, and then changes nothing.
  void evaluate(const Monitor& monitor);

 private:
  [[nodiscard]] bool validation_is_due() const;
  /// False when the weights have diverged.
  bool validate();
  [[nodiscard]] double worst_good_loss() const;
  void keep_checkpoint();
  void diverge();
  void diverge_at(std::shared_ptr<const Checkpoint> good);

  Run& run_;
  Device device_;
  std::unique_ptr<Model> model_;
  int64_t total_steps_;
  std::vector<float> gradient_;
  std::vector<float> paces_;
  std::shared_ptr<const Checkpoint> previous_;  ///< The newest checkpoint held whose loss was finite.
  std::shared_ptr<const Checkpoint>
      validated_;  ///< The newest that validated well, even where the run keeps none.
};

}  // namespace reclab
