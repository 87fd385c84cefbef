#pragma once

#include "core/photonic/machine.h"

namespace reclab::photonic {

/// The weights of the machine as it would be made: the phase of every mask pixel, stencil tap and coupler
/// entry is rounded to photonic.phase_bits, and then misses by photonic.phase_noise.
std::vector<float> as_built(const Machine& machine, std::span<const float> weights);

}  // namespace reclab::photonic
