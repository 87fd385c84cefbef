#pragma once

#include "core/photonic/backend.h"

namespace reclab::photonic {

/// Under a photon budget, puts Poisson counts, in units of intensity, in place of each pass's detected light.
/// Each frame is that of a machine which spreads the whole budget over its injections so far, and is then
/// read once.
void count_photons(const Machine& machine, const Question& question, Trajectory& trajectory);

}  // namespace reclab::photonic
