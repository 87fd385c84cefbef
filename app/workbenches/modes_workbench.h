#pragma once

#include "app/workbenches/workbench.h"

namespace reclab {

/// For the runs of any system.
Workbench* make_modes_workbench(const System& system);

}  // namespace reclab
