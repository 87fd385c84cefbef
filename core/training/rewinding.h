#pragma once

// Going back in a run: to look, to branch off, or to check that it repeats.

#include "core/training/system.h"

namespace reclab {

/// Every checkpoint that a run holds, oldest first and the latest last.
std::vector<std::shared_ptr<const Checkpoint>> checkpoints_of(const Run& run);
/// Throws InputError, with the steps that there are.
std::shared_ptr<const Checkpoint> checkpoint_at(const Run& run, int64_t step);

/// The run as it was at one of its checkpoints.
Run rewound(Run run, const std::shared_ptr<const Checkpoint>& checkpoint);

enum class LaterEdits { Repeat, Drop };

/// A new run that goes on from a checkpoint. With its parent's later edits, and no other, it becomes its
/// parent again.
Run forked(const Run& parent, const std::shared_ptr<const Checkpoint>& checkpoint, LaterEdits later);

struct Replay {
  [[nodiscard]] bool identical() const {
    return same_weights && !first_different_step && different_metrics.empty();
  }

  Run run;
  bool same_weights = false;                    ///< Bit for bit, with Adam's moments.
  std::optional<int64_t> first_different_step;  ///< By the loss.
  bool tested = false;
  std::vector<std::string> different_metrics;  ///< Timings aside.
};

/// Trains from the run's settings, seed and journal up to its step, and tests as it was tested. Throws
/// Cancelled.
Replay replay(const System& system, const Run& original, Device device, const Monitor& monitor);

}  // namespace reclab
