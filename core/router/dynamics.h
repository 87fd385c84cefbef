#pragma once

#include "core/training/system.h"

namespace reclab::router {

/// The state is x, r, the scores, the experts' last errors, and the number of the active expert. The Jacobian
/// is the true one, in which the choice stays as it is.
std::unique_ptr<Dynamics> make_dynamics(const Specimen& specimen);

}  // namespace reclab::router
