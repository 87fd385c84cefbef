#include "core/photonic/realisation.h"

#include <cmath>
#include <numbers>

#include "core/numerics/spectral_norm.h"
#include "core/photonic/volume.h"

namespace reclab::photonic {
namespace {

using Complexes = std::vector<std::complex<float>>;

// No field is amplified by more than the peak of the stencil's frequency response, whatever the reach. Along
// each axis that response has degree 1, so between N grid points it rises by at most 1 / cos(π/N).
double stencil_norm(std::span<const std::complex<float>> taps) {
  constexpr int kGrid = 64;
  constexpr double kPi = std::numbers::pi;
  std::array<std::complex<double>, kGrid> turns;
  for (int i = 0; i < kGrid; ++i) turns[i] = std::polar(1.0, 2 * kPi * i / kGrid);
  const auto along = [](std::complex<double> turn, const auto* three) {
    using Wide = std::complex<double>;
    return Wide(three[0]) + turn * (Wide(three[1]) + turn * Wide(three[2]));
  };
  double peak = 0;
  for (const auto x : turns) {
    const std::array rows{along(x, taps.data()), along(x, &taps[3]), along(x, &taps[6])};
    for (const auto y : turns) peak = std::max(peak, std::norm(along(y, rows.data())));
  }
  return std::sqrt(peak) / std::pow(std::cos(kPi / kGrid), 2);
}

Complexes pairs_at(std::span<const float> weights, int begin, int count) {
  Complexes values;
  for (int i = 0; i < count; ++i) values.emplace_back(weights[begin + 2 * i], weights[begin + 2 * i + 1]);
  return values;
}

void append_divided(Complexes& to, const Complexes& values, double norm) {
  for (const auto value : values) to.push_back(norm > 0 ? value / static_cast<float>(norm) : value);
}

}  // namespace

double to_decibels(double amplitude_gain) { return 20 * std::log10(amplitude_gain); }

double Realisation::pass_gain_db() const {
  double total = to_decibels(std::numbers::sqrt2);
  for (const float gain : gains) total += to_decibels(gain) / copies;
  return total;
}

Realisation realise(const Machine& machine, std::span<const float> trained) {
  const std::vector<float> all = refined(machine, trained);
  const std::span weights(all);
  Realisation built{.copies = machine.copies};
  const int channels = machine.channels;
  for (int slice = 0; slice < machine.slices(); ++slice) {
    // Each stencil hands its norm to the coupler's column, and the coupler hands its own to the amplifier.
    Complexes coupler = pairs_at(weights, machine.coupler_at(slice), channels * channels);
    for (int channel = 0; channel < channels; ++channel) {
      const Complexes taps = pairs_at(weights, machine.stencil_at(slice, channel), kStencilTaps);
      const double norm = stencil_norm(taps);
      append_divided(built.stencils, taps, norm);
      for (int out = 0; out < channels; ++out) coupler[out * channels + channel] *= static_cast<float>(norm);
    }
    const double gain = spectral_norm(coupler, channels);
    append_divided(built.couplers, coupler, gain);
    built.gains.push_back(static_cast<float>(gain));
  }
  const Volume volume(machine, trained);
  for (int i = 0; i < machine.mask_weights(); ++i) {
    built.masks.emplace_back(volume.coefficients()[i], volume.coefficients()[machine.mask_weights() + i]);
  }
  for (const double part : weights.subspan(machine.pump_at(0, 0), 2 * machine.mask_weights())) {
    built.pump_power += part * part / machine.copies;
  }
  return built;
}

}  // namespace reclab::photonic
