#include <ranges>

#include "core/numerics/thread_pool.h"
#include "core/numerics/vector_target.h"
#include "core/sequence/backend.h"
#include "core/sequence/rollout.h"
#include "core/training/gradient_blocks.h"

namespace reclab::sequence {
namespace {

/// How many sequences go side by side. A recurrent matrix wants more of them to share each weight that it
/// loads; pairs want a short tape. It must not depend on the number of threads.
int group_size(const Network& network, int batch) {
  constexpr double kLongestTape = 256e6;
  const int wanted = network.layer(0).matrix_at != kAbsent && batch > 8 ? 8 : 4;
  return std::clamp(static_cast<int>(kLongestTape / Rollout::tape_bytes(network)), 1, wanted);
}

/// Takes the samples from `first` on there and, if `gradient` is set, back. Returns their summed loss.
double answer_group(const Packed& packed, const Batch& batch, int first, int rows, float share,
                    float* gradient, Answers& answers) {
  const TaskShape& task = packed.network.task;
  std::vector<Sequence> sequences;
  sequences.reserve(rows);
  Rollout rollout(packed, rows, {0, task.steps});
  for (int row = 0; row < rows; ++row) rollout.read(row, sequences.emplace_back(batch.sequence(first + row)));
  const std::vector<Steps> chunks = rollout.chunks();
  for (const Steps& steps : chunks) rollout.forward(steps);

  double loss = 0;
  for (const Steps& steps : chunks | std::views::reverse) {
    const bool scored = steps.begin >= task.first_scored;
    if (scored) loss += rollout.score(steps, sequences, share);
    if (gradient != nullptr) rollout.backward(steps, scored, gradient);
  }
  for (int row = 0; row < rows; ++row) {
    record_targets(task, sequences[row], first + row, answers);
    float* judged = &answers.outputs[static_cast<size_t>(first + row) * task.judged_steps() * task.outputs];
    for (int step = task.first_judged; step < task.steps; ++step) {
      const float* outputs = rollout.output(packed.places.size() - 1, step) + row * padded(task.outputs);
      judged = std::copy_n(outputs, task.outputs, judged);
    }
  }
  return loss;
}

class FusedBackend final : public Backend {
 public:
  [[nodiscard]] std::string kernel() const override { return vector_target(); }

  Answers answer(const Network& network, std::span<const float> weights, const Batch& batch,
                 std::span<float> gradient) override {
    const Packed packed(network, weights);
    const TaskShape& task = network.task;
    const double share = 1.0 / batch.size / task.scored_steps() / task.target_size();
    const int rows = group_size(network, batch.size);
    const int groups = (batch.size + rows - 1) / rows;
    Answers answers = room_for_answers(task, batch.size);
    std::vector<double> losses(groups);
    const auto add_group = [&](int group, float* sum) {
      losses[group] = answer_group(packed, batch, group * rows, std::min(rows, batch.size - group * rows),
                                   static_cast<float>(share), sum, answers);
    };
    if (gradient.empty()) {
      parallel_for(groups, [&](int group) { add_group(group, nullptr); });
    } else {
      packed_gradient_.resize(packed.values.size());
      blocks_.sum(groups, add_group, packed_gradient_);
      packed.unpack(packed_gradient_, gradient);
    }
    answers.loss = share * std::accumulate(losses.begin(), losses.end(), 0.0);
    return answers;
  }

 private:
  GradientBlocks blocks_;
  std::vector<float> packed_gradient_;
};

}  // namespace

std::unique_ptr<Backend> make_fused_backend() { return std::make_unique<FusedBackend>(); }

}  // namespace reclab::sequence
