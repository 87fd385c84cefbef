#pragma once

#include "core/sequence/batch.h"
#include "core/training/system.h"

namespace reclab::sequence {

/// The part of a model of sequences that is a system's own.
class Learner {
 public:
  virtual ~Learner() = default;
  /// Also writes the gradient for the training step `step`, unless `gradient` is empty.
  virtual Answers answer(std::span<const float> weights, const Settings& settings, int64_t step,
                         const Batch& batch, std::span<float> gradient) = 0;
  /// Adds its own metrics, under the evaluation's settings.
  virtual void measure(std::span<const float> weights, const Batch& tested, Evaluation& evaluation) = 0;
};

using OpenTask = std::unique_ptr<SequenceTask> (*)(const Settings&, uint64_t seed);

/// Throws InputError when the task's data cannot be read.
std::unique_ptr<Model> make_model(const System& system, OpenTask open, std::unique_ptr<Learner> learner,
                                  const Settings& settings, uint64_t seed);

/// One sequence with the outputs of its judged steps, against which a copy of the model can be checked.
void record_example(const TaskShape& task, const Sequence& sequence, std::vector<float> outputs,
                    Arrays& arrays);

/// Throws InputError when a rollout would take too much memory. `remedy` names the keys to lower.
void require_tape_fits(double bytes, const std::string& remedy);

/// "network.width=W", for the even width at which `count` comes nearest to `wanted`.
std::string matched_width(Settings settings, double wanted,
                          const std::function<double(const Settings&)>& count);

}  // namespace reclab::sequence
