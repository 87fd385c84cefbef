#pragma once

#include "app/workbenches/workbench.h"

namespace reclab {

/// For a system with no workbench of its own: its first view, beside a tab for each of the others.
Workbench* make_plain_workbench(const System& system);

}  // namespace reclab
