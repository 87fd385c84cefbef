#pragma once

#include "app/workbenches/workbench.h"

namespace reclab {

Workbench* make_oscillator_workbench(const System& system);

}  // namespace reclab
