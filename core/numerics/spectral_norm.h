#pragma once

#include <complex>
#include <span>

namespace reclab {

/// The largest singular value of a square matrix.
double spectral_norm(std::span<const std::complex<float>> matrix, int side);

}  // namespace reclab
