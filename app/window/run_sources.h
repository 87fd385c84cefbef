#pragma once

#include "core/training/run.h"

namespace reclab {

/// The trained quick start that is compiled into the program.
Run example_run();

/// The run in a file, or an untrained one for a preset or a TOML file. Throws InputError.
Run run_named(const std::string& name);

}  // namespace reclab
