#pragma once

#include "app/workbenches/workbench.h"

namespace reclab {

Workbench* make_stieltjes_workbench(const System& system);

}  // namespace reclab
