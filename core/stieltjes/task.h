#pragma once

#include "core/data/sequence_task.h"

namespace reclab::stieltjes {

enum class TaskKind { Events, Changes, Pixels, Forecast, None };

/// What is known of a task without reading it.
struct TaskFacts {
  explicit TaskFacts(const Settings& settings);

  [[nodiscard]] bool reads_images() const { return kind == TaskKind::Changes || kind == TaskKind::Pixels; }

  TaskKind kind;
  TaskShape shape;
  double interval = 0;  ///< Of the wall-time grid.
  int intervals = 0;
  double events = 0;           ///< In a typical sequence.
  int first_timing_input = 0;  ///< The inputs from this one on give the time since the last event.
};

/// Whether there is a task to learn, and not only a clock to watch.
bool learns(const Settings& settings);
/// With no task, the sequences are waves of different phases under task.clock.
std::unique_ptr<SequenceTask> open_timed_task(const Settings& settings, uint64_t seed);
Text title_of_task(const Settings& settings);
Text label_name(const Settings& settings, int label);

}  // namespace reclab::stieltjes
