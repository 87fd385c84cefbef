#pragma once

#include "core/training/system.h"

namespace reclab::eigenmodes {

const System& system();

}  // namespace reclab::eigenmodes
