#pragma once

#include "core/sequence/network.h"

// The cells on vector instructions. An operand is [step, row, part, unit], with the units in the lanes.
namespace reclab::sequence {

/// Consecutive steps of one layer, for a few sequences side by side.
struct Scan {
  int steps = 0;
  int rows = 0;
  int units = 0;                        ///< Padded.
  const float* coefficients = nullptr;  ///< [part, unit].
  const float* forcing = nullptr;       ///< [step].
  const float* drive = nullptr;
  const float* mixed = nullptr;
  float* states = nullptr;  ///< The state before the first step, and then after each.
};

/// Gradients, or slopes along some direction, in the layout of a scan.
struct ScanFlows {
  float* carry = nullptr;  ///< Of one step's state. It is taken through the scan in place.
  float* drive = nullptr;
  float* mixed = nullptr;
};

void scan_forward(const Network& network, const Scan& scan);
/// `from_above` is null, or the gradient that each new state gets from the next stage. The coefficients'
/// gradient is added to.
void scan_backward(const Network& network, const Scan& scan, const float* from_above, const ScanFlows& flows,
                   float* coefficient_gradient);
/// For one step of one row.
void scan_tangent(const Network& network, const Scan& scan, const ScanFlows& slopes);

/// `learned`, `scales` and `coefficients` are [kUnitWeights, unit]; `slopes` is [weight, coefficient, unit].
void make_coefficients(const Network& network, int units, const float* learned, const float* scales,
                       float* coefficients, float* slopes);

}  // namespace reclab::sequence
