#pragma once

namespace reclab {

/// Returns the exit status: 0 done, 2 bad input, 1 any other failure.
int run_command_line(int argc, char** argv);

}  // namespace reclab
