#pragma once

#include "core/training/system.h"

namespace reclab::photonic {

const System& system();

}  // namespace reclab::photonic
