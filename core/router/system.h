#pragma once

#include "core/training/system.h"

namespace reclab::router {

const System& system();

}  // namespace reclab::router
