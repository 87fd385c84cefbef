#pragma once

namespace reclab {

/// From now on Ctrl-C, a termination request and a closed terminal only ask the program to stop, so that it
/// can save first. Returns a descriptor that becomes readable when one arrives.
int catch_interrupts();
bool interrupted();

}  // namespace reclab
