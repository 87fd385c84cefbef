#pragma once

#include "core/training/system.h"

namespace reclab {

/// What was asked for, unless that is Auto. Then it is CUDA only where a trial shows it clearly faster.
Device device_for(const System& system, const Settings& settings, Device asked);

}  // namespace reclab
