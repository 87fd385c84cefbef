#include "core/oscillator/measurements.h"

#include <algorithm>

#include "core/oscillator/ensemble.h"

namespace reclab::oscillator {

using sequence::Network;
using sequence::Trace;

double share_near_radius(const std::vector<float>& ratios) {
  const auto near =
      std::ranges::count_if(ratios, [](float ratio) { return std::abs(ratio - 1) <= kNearRadius; });
  return static_cast<double>(near) / static_cast<double>(ratios.size());
}

std::vector<float> radius_ratios(const Network& network, std::span<const float> weights, const Trace& trace,
                                 int layer) {
  const std::vector<Pair> pairs = pairs_of(network, weights, layer);
  const int stride = (network.task.steps + 499) / 500;
  std::vector<float> ratios;
  for (int step = stride; step <= network.task.steps; step += stride) {
    const float* state = &trace.states[layer][static_cast<size_t>(step) * network.width];
    for (size_t k = 0; k < pairs.size(); ++k)
      ratios.push_back(static_cast<float>(radius_of({state[k], state[pairs.size() + k]}) / pairs[k].radius));
  }
  return ratios;
}

std::vector<Spectrum> layer_spectra(const Dynamics& dynamics, const Network& network, const Trace& trace,
                                    int step) {
  Dynamics::Vector state;
  for (const std::vector<float>& layer : trace.states) {
    const auto row = layer.begin() + static_cast<ptrdiff_t>(step) * network.width;
    state.insert(state.end(), row, row + network.width);
  }
  std::vector<Spectrum> spectra(network.layers);
  for (int layer = 0; layer < network.layers; ++layer)
    spectra[layer] = eigenvalues(jacobian_block(dynamics, state, step, layer * network.width, network.width));
  return spectra;
}

std::vector<float> spectral_radii(const Network& network, std::span<const float> weights,
                                  const Sequence& sequence, const Trace& trace) {
  constexpr int kPlaces = 5;
  const auto dynamics = make_dynamics(network, weights, sequence);
  std::vector<float> radii;
  for (int place = 1; place <= kPlaces; ++place) {
    std::vector<float> of_layers;
    for (const Spectrum& spectrum :
         layer_spectra(*dynamics, network, trace, (network.task.steps - 1) * place / kPlaces))
      of_layers.push_back(static_cast<float>(spectral_radius(spectrum)));
    radii.push_back(static_cast<float>(quantile(of_layers, 1)));
  }
  return radii;
}

void measure_network(const Network& network, std::span<const float> weights, const sequence::Batch& tested,
                     Evaluation& evaluation) {
  constexpr int kRadiusSamples = 16;
  constexpr int kSpectrumSamples = 3;
  const bool has_radius = network.kind == sequence::CellKind::Oscillator;
  std::vector<float> ratios;
  std::vector<float> radii;
  const auto append = [](std::vector<float>& all, const std::vector<float>& more) {
    all.insert(all.end(), more.begin(), more.end());
  };
  for (int i = 0; i < std::min(has_radius ? kRadiusSamples : kSpectrumSamples, tested.size); ++i) {
    const Sequence sequence = tested.sequence(i);
    const Trace traced = trace(network, weights, sequence);
    if (i < kSpectrumSamples) append(radii, spectral_radii(network, weights, sequence, traced));
    for (int layer = 0; has_radius && layer < network.layers; ++layer)
      append(ratios, radius_ratios(network, weights, traced, layer));
  }
  evaluation.metrics["spectral_radius"] = quantile(radii, 0.5);
  if (!has_radius) return;
  evaluation.metrics["median_radius"] = quantile(ratios, 0.5);
  evaluation.metrics["share_near_radius"] = share_near_radius(ratios);
}

}  // namespace reclab::oscillator
