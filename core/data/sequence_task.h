#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/data/image_set.h"
#include "core/numerics/random.h"

namespace reclab {

extern const Parameter kTaskKind;
extern const Parameter kTaskLength;
extern const Parameter kTaskPermuted;

/// Steps count from 0. A model reads the input of a step and then answers for it.
struct TaskShape {
  int inputs = 0;
  int outputs = 0;
  int steps = 0;
  int first_scored = 0;     ///< The loss is the mean over this step and all later ones.
  int first_judged = 0;     ///< As is the task's metric, from this one.
  bool classifies = false;  ///< Cross-entropy over the outputs, and otherwise squared error.
  int judged_classes = 0;   ///< How many of the classes a judged step can have.

  int late_outputs =
      0;  ///< So many of the last outputs have targets that are still unknown at the next step.

  [[nodiscard]] int prompt_outputs() const { return outputs - late_outputs; }
  [[nodiscard]] int scored_steps() const { return steps - first_scored; }
  [[nodiscard]] int judged_steps() const { return steps - first_judged; }
  /// How many numbers make the target of one step: a class is one.
  [[nodiscard]] int target_size() const { return classifies ? 1 : outputs; }
};

enum class Jump { None, Event, Reset };

/// What a clock does in one step of a sequence.
struct Moment {
  float wait = 0;          ///< The wall time since the step before.
  float mass = 0;          ///< δ, by which the clock goes on.
  bool is_atom = false;    ///< It does so all at the end of the wait, and not along it.
  Jump jump = Jump::None;  ///< What happens after that.
};

struct Sequence {
  std::vector<float> inputs;     ///< [step, input].
  std::vector<float> targets;    ///< [scored step, target_size].
  std::vector<int32_t> regimes;  ///< Empty, or the hidden regime of each step, which no model is told.
  /// Empty, or one for each step. Such sequences differ in length, and their shape counts only the last step.
  std::vector<Moment> clock;
};

/// Sequences in three splits that never overlap. Safe to read from many threads.
class SequenceTask {
 public:
  virtual ~SequenceTask() = default;
  [[nodiscard]] virtual TaskShape shape() const = 0;
  [[nodiscard]] virtual int size(Split split) const = 0;
  /// `step` is the training step that asks, by which training images are shifted.
  [[nodiscard]] virtual Sequence sequence(Split split, int index, int64_t step) const = 0;
};

/// Three bits. A pulse of ±1 sets its bit, which the target holds until the next. The first step sets all,
/// and the last none.
Sequence flip_flop_sequence(int length, RandomKey key);

/// Each sequence is `generate` of a key of its own.
std::unique_ptr<SequenceTask> generated_task(const TaskShape& shape,
                                             std::function<Sequence(RandomKey)> generate, uint64_t seed);
/// The pixels of data.source, task.length of them, one in each step.
std::unique_ptr<SequenceTask> open_pixel_task(const Settings& settings, uint64_t seed);
/// "permuted sequential MNIST".
Text pixel_task_title(const Settings& settings);

/// Whether task.kind names a task, and not "none".
bool has_task(const Settings& settings);
bool reads_images(const Settings& settings);
TaskShape task_shape(const Settings& settings);
/// Throws InputError when its images cannot be read, or when there is no task.
std::unique_ptr<SequenceTask> open_task(const Settings& settings, uint64_t seed);

/// "adding problem", or "permuted sequential MNIST".
Text task_title(const Settings& settings);
/// "angle", for a regression; the class's name otherwise.
Text output_name(const Settings& settings, int output);

/// An image as `length` boxes of mean brightness, row by row, in about as many rows as columns.
std::vector<float> resampled(const Image& image, int length);

}  // namespace reclab
