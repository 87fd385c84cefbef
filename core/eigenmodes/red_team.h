#pragma once

#include "core/eigenmodes/selection.h"

namespace reclab::eigenmodes {

struct Attack {
  /// From the settings of the analysis.
  explicit Attack(const Settings& settings);

  int k;
  Grouping grouping;
  int horizon;
  double strength;
  /// Empty, or what each coordinate keeps of its departure from the undisturbed path in a step. It scales the
  /// Jacobian, and leaves that path alone.
  std::vector<float> retention;
};

/// The change of the outputs after each step, while the injection lasts and for as long again.
struct Ringing {
  std::vector<Vector> outputs;
  double gain = 0;  ///< Over the last quarter of the injection, as a ratio of root mean squares.
};

/// The model itself, on its own inputs, with Re(injection·zᵗ) added to its state after each step.
Ringing measured_ringing(const OperatingPoint& point, Phasor eigenvalue, const Phasors& injection,
                         const Attack& attack);
/// The same under the point's Jacobian and readout alone.
Ringing predicted_ringing(const OperatingPoint& point, Phasor eigenvalue, const Phasors& injection,
                          const Attack& attack);

struct Gains {
  double measured = 0;
  double predicted = 0;
};

/// For a random score, the mean over a few draws.
Gains gains_of(const OperatingPoint& point, const Leverage& leverage, Score score, const Attack& attack);

}  // namespace reclab::eigenmodes
