#pragma once

#include <array>
#include <cmath>

#include "core/training/trainer.h"

// What the window and the terminal both say about a trainer.
namespace reclab {

inline Text time_left(double seconds) {
  return seconds < 120 ? TR("%1 s left").arg(std::lround(seconds))
                       : TR("%1 min left").arg(std::lround(seconds / 60));
}

inline Text activity_name(Activity activity) {
  const std::array names{TR("Ready"), TR("Loading data"), TR("Training"), TR("Paused"), TR("Testing")};
  return names.at(static_cast<size_t>(activity));
}

inline Text state_name(const Progress& progress) {
  if (progress.activity != Activity::Idle) return activity_name(progress.activity);
  if (!progress.run->has_weights()) return progress.run->evaluation ? TR("Tested") : TR("Untested");
  if (progress.run->status == Status::Finished) return TR("Trained");
  if (progress.run->status == Status::Diverged) return TR("Diverged");
  return progress.run->latest->step > 0 ? TR("Stopped") : TR("Untrained");
}

inline Text divergence_notice(const Run& run) {
  return TR("Training diverged: the loss or its gradient overflowed. The run keeps its last good state, at "
            "step %1, "
            "and can go on from there with a lower learning rate, or with the last edit undone. If it "
            "diverged at once, the settings themselves are unstable, as with too large a step h.")
      .arg(run.latest->step);
}

}  // namespace reclab
