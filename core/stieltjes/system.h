#pragma once

#include "core/training/system.h"

namespace reclab::stieltjes {

const System& system();

}  // namespace reclab::stieltjes
