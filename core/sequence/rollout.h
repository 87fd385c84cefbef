#pragma once

#include "core/sequence/packed.h"
#include "core/sequence/scan.h"

namespace reclab::sequence {

/// Some steps, from `begin` up to `end`.
struct Steps {
  int begin = 0;
  int end = 0;
  [[nodiscard]] int count() const { return end - begin; }
};

/// A few sequences going through a network side by side, and back. Every stage does a chunk of steps before
/// the next stage does, so what passes between them stays in the first-level cache. Its tape belongs to the
/// calling thread, which may have one rollout at a time.
class Rollout {
 public:
  /// The longest run of steps that `backward` takes.
  static constexpr int kChunk = 8;

  /// Every layer starts as the network says, before the first step of `window`.
  Rollout(const Packed& packed, int rows, Steps window);

  /// Bytes of tape for one sequence.
  static double tape_bytes(const Network& network);

  void read(int row, const Sequence& sequence);
  /// The output of a stage at a step, as [row, padded column]. A cell also has one for the step before the
  /// window.
  [[nodiscard]] float* output(size_t stage, int step) const;

  /// What the cells hold: their states before and after the window, and the gradient at the state before the
  /// steps that `backward` last took.
  enum class Held { FirstStates, LastStates, Carries };
  /// As [layer, row, column], without padding.
  [[nodiscard]] std::vector<float> save(Held held) const;
  void restore(Held held, std::span<const float> values);

  /// The window, in chunks that are either all scored or not at all.
  [[nodiscard]] std::vector<Steps> chunks(int longest = kChunk) const;
  void forward(Steps steps, size_t first_stage = 0);
  /// The summed loss of a chunk. `backward` then starts from `share` times its gradient.
  double score(Steps steps, std::span<const Sequence> sequences, float share);
  /// Takes the carries back through a chunk, and adds to `gradient`, which has the packed layout.
  void backward(Steps steps, bool scored, float* gradient);
  /// Takes the carries, as slopes, forward through the one step of one row.
  void tangent();

 private:
  struct Tape {
    int first_step = 0;
    int width = 0;
    float* output = nullptr;
    float* flow = nullptr;  ///< At the output, for one chunk.
    float* mixed = nullptr;
    float* mixed_flow = nullptr;
    float* carry = nullptr;
  };

  [[nodiscard]] float* rows_of(Held held, size_t stage) const;
  [[nodiscard]] const float* input(size_t stage, int step) const;
  [[nodiscard]] float* mixed(size_t stage, int step) const;
  [[nodiscard]] Scan scan_of(size_t stage, Steps steps) const;
  [[nodiscard]] const PackedLinear<float>& map(size_t stage) const { return packed_.stages[stage].map; }
  /// Multiplies one step's rows of a cell by its retention, if it has one.
  void damp(size_t stage, float* rows) const;
  void cell_backward(size_t stage, Steps steps, bool fed, float* gradient);
  void dense_backward(size_t stage, Steps steps, float* gradient);

  const Packed& packed_;
  const std::vector<Stage>& stages_;
  int rows_;
  Steps window_;
  float* inputs_ = nullptr;
  std::vector<Tape> tapes_;
};

}  // namespace reclab::sequence
