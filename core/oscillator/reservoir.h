#pragma once

#include <vector>

#include "core/oscillator/cell.h"

// An untrained layer is fed white noise, and a ridge readout is asked what came in some steps ago.
namespace reclab::oscillator {

constexpr int kLongestDelay = 40;

/// Measured on test steps, which choose nothing. NaN when the layer diverged at every input scale.
struct Recall {
  std::vector<double>
      errors;              ///< Squared, at delays from 1. The input's variance is 1, so guessing scores 1.
  double input_scale = 0;  ///< The best on the validation steps, of the same candidates for any layer.

  [[nodiscard]] double mean_error() const;
};

/// network.width, rounded up to whole pairs.
int reservoir_width(const Settings& settings);
/// Both have `width` state variables, and read the same inputs.
Recall recall_of_pairs(const Cell& cell, int width, uint64_t seed);
Recall recall_of_tanh(int width, uint64_t seed);

}  // namespace reclab::oscillator
