#pragma once

#include "core/analysis/quantile.h"
#include "core/analysis/spectrum.h"
#include "core/sequence/batch.h"
#include "core/sequence/trace.h"

// What goes on inside a network as it reads sequences.
namespace reclab::oscillator {

/// A pair whose radius is within this share of its R is near R.
constexpr double kNearRadius = 0.2;

double share_near_radius(const std::vector<float>& ratios);

/// r/R of every pair in one layer, at up to 500 evenly spaced steps.
std::vector<float> radius_ratios(const sequence::Network& network, std::span<const float> weights,
                                 const sequence::Trace& trace, int layer);

/// The eigenvalues of each layer's Jacobian, for the step that follows the state after `step` steps.
std::vector<Spectrum> layer_spectra(const Dynamics& dynamics, const sequence::Network& network,
                                    const sequence::Trace& trace, int step);

/// The spectral radius of the whole network's Jacobian, at a few evenly spaced steps.
std::vector<float> spectral_radii(const sequence::Network& network, std::span<const float> weights,
                                  const Sequence& sequence, const sequence::Trace& trace);

/// Adds spectral_radius, and for pairs median_radius and share_near_radius, from the first few test
/// sequences.
void measure_network(const sequence::Network& network, std::span<const float> weights,
                     const sequence::Batch& tested, Evaluation& evaluation);

}  // namespace reclab::oscillator
