#pragma once

#include "core/training/system.h"

namespace reclab::stieltjes {

/// A step is a transition: a flow and its jump. The state is that of every layer, the first layer first.
std::unique_ptr<Dynamics> make_dynamics(const Specimen& specimen);

}  // namespace reclab::stieltjes
