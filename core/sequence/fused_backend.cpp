#include <cmath>
#include <ranges>

#include "core/numerics/vector_target.h"
#include "core/sequence/backend.h"
#include "core/sequence/rollout.h"

namespace reclab::sequence {
namespace {

/// How many sequences go side by side. A recurrent matrix wants more of them to share each weight that it
/// loads; pairs want a short tape. It must not depend on the number of threads.
int group_size(const Network& network, int batch) {
  return network.layer(0).has_matrix() && batch > 8 ? 8 : 4;
}

/// A tape that outgrows the caches costs more than going through the sequence twice, a window at a time.
std::vector<Steps> windows_of(const Network& network, int rows, bool goes_back) {
  constexpr double kWindowBytes = 5e5;
  const double longest_tape = network.layer(0).has_matrix() ? 64e6 : 12e6;
  const double bytes = rows * Rollout::tape_bytes(network);
  const int steps = network.task.steps;
  if (goes_back && bytes <= longest_tape) return {{0, steps}};
  const int length =
      Rollout::kChunk * static_cast<int>(std::ceil(steps * kWindowBytes / bytes / Rollout::kChunk));
  std::vector<Steps> windows;
  for (int begin = 0; begin < steps; begin += length)
    windows.push_back({begin, std::min(steps, begin + length)});
  return windows;
}

void record_outputs(const Network& network, const Rollout& rollout, Steps window, int first, int rows,
                    Answers& answers) {
  const TaskShape& task = network.task;
  for (int step = std::max(window.begin, task.first_judged); step < window.end; ++step) {
    for (int row = 0; row < rows; ++row) {
      const size_t at = static_cast<size_t>(first + row) * task.judged_steps() + step - task.first_judged;
      std::copy_n(rollout.output(network.stages.size() - 1, step) + row * padded(task.outputs), task.outputs,
                  &answers.outputs[at * task.outputs]);
    }
  }
}

/// Takes the samples from `first` on there and, if `gradient` is set, back. Returns their summed loss.
double answer_group(const Packed& packed, const Batch& batch, int first, int rows, float share,
                    float* gradient, Answers& answers) {
  const TaskShape& task = packed.network.task;
  const std::vector<Sequence> sequences = draw_samples(task, batch, first, rows, answers);
  const std::vector<Steps> windows = windows_of(packed.network, rows, gradient != nullptr);
  std::vector<std::vector<float>> entry_states(windows.size() + 1);
  const auto roll = [&](size_t index) {
    Rollout rollout(packed, rows, windows[index]);
    for (int row = 0; row < rows; ++row) rollout.read(row, sequences[row]);
    if (index > 0) rollout.restore(Rollout::Held::FirstStates, entry_states[index]);
    for (const Steps& steps : rollout.chunks()) rollout.forward(steps);
    return rollout;
  };

  double loss = 0;
  std::vector<float> carries;
  const auto go_back = [&](size_t index, Rollout rollout) {
    record_outputs(packed.network, rollout, windows[index], first, rows, answers);
    if (!carries.empty()) rollout.restore(Rollout::Held::Carries, carries);
    const std::vector<Steps> chunks = rollout.chunks();
    for (const Steps& steps : chunks | std::views::reverse) {
      const bool scored = steps.begin >= task.first_scored;
      if (scored) loss += rollout.score(steps, sequences, share);
      if (gradient != nullptr) rollout.backward(steps, scored, gradient);
    }
    if (gradient != nullptr && index > 0) carries = rollout.save(Rollout::Held::Carries);
  };
  for (size_t index = 0; index < windows.size(); ++index) {
    Rollout rollout = roll(index);
    entry_states[index + 1] = rollout.save(Rollout::Held::LastStates);
    if (gradient == nullptr || index + 1 == windows.size()) go_back(index, std::move(rollout));
  }
  for (size_t index = windows.size() - 1; gradient != nullptr && index-- > 0;) go_back(index, roll(index));
  return loss;
}

class FusedBackend final : public Backend {
 public:
  Answers answer(const Network& network, std::span<const float> weights, const Batch& batch,
                 std::span<float> gradient) override {
    const Packed packed(network, weights);
    const TaskShape& task = network.task;
    const double share = 1.0 / batch.size / task.scored_steps() / task.target_size();
    Answers answers = room_for_answers(task, batch.size);
    std::vector<double> losses(batch.size);
    const auto sum = groups_.run(
        batch.size, group_size(network, batch.size), gradient.empty() ? 0 : packed.gradient_size,
        [&](int first, int rows, float* part) {
          losses[first] = answer_group(packed, batch, first, rows, static_cast<float>(share), part, answers);
        });
    if (!gradient.empty()) packed.unpack(sum, gradient);
    answers.loss = share * std::accumulate(losses.begin(), losses.end(), 0.0);
    return answers;
  }

 private:
  Groups groups_;
};

}  // namespace

std::unique_ptr<Backend> make_fused_backend() { return std::make_unique<FusedBackend>(); }

}  // namespace reclab::sequence
