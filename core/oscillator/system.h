#pragma once

#include "core/training/system.h"

namespace reclab::oscillator {

const System& system();

}  // namespace reclab::oscillator
