#pragma once

#include "core/config/experiment.h"

namespace reclab {

/// The shell command that trains these settings with this seed.
std::string command_for(const Experiment& experiment, uint64_t seed);

}  // namespace reclab
