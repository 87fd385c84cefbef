#pragma once

#include "core/training/system.h"

namespace reclab::leaky {

const System& system();

}  // namespace reclab::leaky
