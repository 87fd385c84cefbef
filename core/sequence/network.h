#pragma once

#include <array>
#include <span>

#include "core/data/sequence_task.h"
#include "core/oscillator/cell.h"
#include "core/sequence/linear.h"

namespace reclab::sequence {

extern const Parameter kCellKind;
extern const Parameter kWidth;
extern const Parameter kLayers;
extern const Parameter kEncoder;
extern const Parameter kReadout;

enum class CellKind { Oscillator, Rnn, Orthogonal, Gru, StateSpace };

/// The most weights that a cell has for each unit, and the most coefficients that it makes of them.
constexpr int kUnitWeights = 3;

/// A dense layer or a recurrent one. Offsets are into the flat weights.
struct Stage {
  bool is_cell = false;
  Columns in;
  Columns out;
  bool reads_input = false;
  int layer = 0;           ///< Of a cell.
  bool reads_out = false;  ///< It follows the last cell,
  int first_step = 0;      ///< and so skips the steps that are not scored.
  bool rectified = false;
  float scale = 1;          ///< Of its initial weights, and of their learning rate.
  bool orthogonal = false;  ///< Its weights are those of core/baselines/cayley.h.
  int matrix_at = kAbsent;  ///< [target, source].
  int bias_at = kAbsent;
  std::array<int, kUnitWeights> unit_weights_at{kAbsent, kAbsent, kAbsent};  ///< An absent one is 0.

  [[nodiscard]] bool has_matrix() const { return matrix_at != kAbsent; }
  /// A cell's matrix goes from its state to its drive.
  [[nodiscard]] Linear map() const {
    return {is_cell ? out : in, is_cell ? in : out, matrix_at, bias_at, reads_input};
  }
};

/// encoder → (drive → cell → mix →)… drive → cell → readout → output, the same around every kind of cell.
struct Network {
  /// From the settings of the Van der Pol system.
  explicit Network(const Settings& settings);
  /// One bare layer of a baseline cell, for another system's task.
  Network(const TaskShape& task, CellKind kind, int width);

  /// The stage of one of the recurrent layers, counted from the input.
  [[nodiscard]] const Stage& layer(int index) const { return stages[cell_stages.at(index)]; }
  /// The factors that the live settings put on a unit's ω, μ and R; ones for a baseline.
  [[nodiscard]] std::array<float, kUnitWeights> unit_scales(int unit) const;
  /// What every unit's first state variable starts at. The others start at 0.
  [[nodiscard]] float start() const { return kind == CellKind::Oscillator ? cell.start : 0; }
  /// Whether the sinusoidal drive acts, which it does on the first layer alone.
  [[nodiscard]] bool is_forced() const { return kind == CellKind::Oscillator && cell.drive_amplitude > 0; }
  /// Multiply-adds in the forward pass over one sequence.
  [[nodiscard]] double operations() const;

  TaskShape task;
  CellKind kind;
  oscillator::Cell cell{};
  int width = 0;  ///< State variables in each layer.
  int layers = 1;
  std::vector<Stage> stages;
  std::vector<size_t> cell_stages;  ///< For each layer.
  WeightLayout layout;
  std::vector<float>
      retention;  ///< Empty, or [layer, state variable]: what a defence leaves after each step.

 private:
  void add_stages(int least_width, int encoder, int readout);
};

std::vector<float> initial_weights(const Network& network, uint64_t seed);

/// ω, μ and R of each pair in one layer of an oscillator network.
std::vector<oscillator::Pair> pairs_of(const Network& network, std::span<const float> weights, int layer);

/// "Van der Pol cell", or "GRU".
Text cell_title(CellKind kind);

}  // namespace reclab::sequence
