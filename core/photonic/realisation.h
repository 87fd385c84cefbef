#pragma once

#include <complex>
#include <span>

#include "core/photonic/machine.h"

namespace reclab::photonic {

/// A trained machine as one would build it: elements that cannot amplify, and one amplifier in each slice.
/// Passive stencil, passive coupler and amplifier multiply to the trained stencil and coupler exactly.
struct Realisation {
  int copies = 1;                             ///< What one pass needs is a mean over them.
  std::vector<std::complex<float>> stencils;  ///< [slice, channel, tap], each of norm 1 or less.
  std::vector<std::complex<float>> couplers;  ///< [slice, out, in], each of norm 1 or less.
  std::vector<std::complex<float>> masks;     ///< [slice, channel, y, x], with the material's loss.
  std::vector<float> gains;                   ///< [slice], in amplitude.
  double pump_power = 0;                      ///< Σ|pump|² over one pass; a white input pixel carries 1.

  /// The power gain that one pass needs, with the 3 dB that the combiner of S and Q loses.
  [[nodiscard]] double pass_gain_db() const;
};

Realisation realise(const Machine& machine, std::span<const float> trained);

double to_decibels(double amplitude_gain);

}  // namespace reclab::photonic
