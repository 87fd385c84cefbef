#pragma once

#include "core/text/text.h"

namespace reclab {

/// Throws InputError, with the estimate, when that would leave too little of the machine's memory, or of what
/// this process's container, job or shell allows. `remedy` names what to lower.
void require_memory(double bytes, const Text& remedy);

}  // namespace reclab
