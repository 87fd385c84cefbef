#pragma once

#include <functional>

#include "core/data/sequence_task.h"
#include "core/numerics/thread_pool.h"
#include "core/training/gradient_blocks.h"
#include "core/training/model.h"

namespace reclab::sequence {

/// Sequences made on demand, on whichever thread needs them.
struct Batch {
  int size = 0;
  std::function<Sequence(int)> sequence;
};

/// Some consecutive samples of a split. `task` must outlive the batch.
inline Batch held_out(const SequenceTask& task, Split split, int count, int first = 0) {
  return {count, [&task, split, first](int sample) { return task.sequence(split, first + sample, 0); }};
}

struct Answers {
  double loss = 0;                ///< The mean over samples, scored steps and, in a regression, outputs.
  std::vector<float> outputs;     ///< [sample, judged step, output].
  std::vector<float> targets;     ///< [sample, judged step, target_size].
  std::vector<Reading> readings;  ///< A system's own, each a mean over the samples.
};

inline Answers room_for_answers(const TaskShape& task, size_t samples) {
  const size_t steps = samples * task.judged_steps();
  return {0, std::vector<float>(steps * task.outputs), std::vector<float>(steps * task.target_size())};
}

/// The samples from `first` on, whose targets go into `answers`.
inline std::vector<Sequence> draw_samples(const TaskShape& task, const Batch& batch, int first, int rows,
                                          Answers& answers) {
  const ptrdiff_t count = task.judged_steps() * task.target_size();
  std::vector<Sequence> sequences(rows);
  for (int row = 0; row < rows; ++row) {
    sequences[row] = batch.sequence(first + row);
    std::copy_n(sequences[row].targets.end() - count, count, answers.targets.begin() + (first + row) * count);
  }
  return sequences;
}

/// Takes a batch through the kernels on every core, a group of sequences side by side.
class Groups {
 public:
  /// Calls work(first sample, rows, gradient), which adds to `gradient`, and returns the sum of those. With a
  /// size of 0, `gradient` is null. `rows` must not depend on the number of threads.
  std::span<const float> run(int samples, int rows, size_t gradient_size,
                             const std::function<void(int, int, float*)>& work) {
    const auto add_group = [&](int group, float* sum) {
      work(group * rows, std::min(rows, samples - group * rows), sum);
    };
    const int groups = (samples + rows - 1) / rows;
    total_.resize(gradient_size);
    if (gradient_size == 0) {
      parallel_for(groups, [&](int group) { add_group(group, nullptr); });
    } else {
      blocks_.sum(groups, add_group, total_);
    }
    return total_;
  }

 private:
  GradientBlocks blocks_;
  std::vector<float> total_;
};

}  // namespace reclab::sequence
