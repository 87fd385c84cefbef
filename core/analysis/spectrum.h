#pragma once

#include <complex>
#include <vector>

#include "core/analysis/dynamics.h"

namespace reclab {

struct SquareMatrix {
  int size = 0;
  std::vector<double> entries;  ///< Column after column.
};

using Spectrum = std::vector<std::complex<double>>;

/// How `size` state variables, from the one at `first`, depend on their own values a step earlier. Where the
/// Jacobian is block triangular, as in stacked layers, such blocks hold all its eigenvalues.
SquareMatrix jacobian_block(const Dynamics& dynamics, const Dynamics::Vector& state, int t, int first,
                            int size);

/// Empty when an entry is not finite.
Spectrum eigenvalues(const SquareMatrix& matrix);

/// The largest modulus, or NaN for an empty spectrum.
double spectral_radius(const Spectrum& spectrum);

}  // namespace reclab
