#include "core/photonic/fabrication.h"
#include <cmath>
#include <complex>
#include <numbers>
#include "core/numerics/random.h"

namespace reclab::photonic {

std::vector<float> as_built(const Machine& machine, std::span<const float> weights) {
  std::vector<float> built(weights.begin(), weights.end());
  if (!machine.has_errors()) return built;
  Random random(RandomKey(machine.build, "phase errors"));
  const float level = std::ldexp(2 * std::numbers::pi_v<float>, -machine.phase_bits);
  const auto made = [&](float phase) {
    return (machine.phase_bits > 0 ? level * std::round(phase / level) : phase) +
           machine.phase_noise * random.normal();
  };
  std::span rest(built);
  for (const WeightBlock& block : weight_layout(machine)) {
    const std::span values = rest.first(element_count(block.shape));
    rest = rest.subspan(values.size());
    if (block.name == "mask_phase") std::ranges::transform(values, values.begin(), made);
    for (size_t at = 0; (block.name == "stencil" || block.name == "coupler") && at < values.size(); at += 2) {
      const std::complex<float> wanted(values[at], values[at + 1]);
      const std::complex<float> got = std::polar(std::abs(wanted), made(std::arg(wanted)));
      values[at] = got.real();
      values[at + 1] = got.imag();
    }
  }
  return built;
}

}  // namespace reclab::photonic
