#pragma once

#include "core/data/sequence_task.h"
#include "core/numerics/random.h"

// θ″ = −4 sin θ − 0.4 θ′ + torque, sampled every 0.1. The inputs are the torque, the angle and θ′/2 before
// each step, and whether those two are given: in the second half they are not. The targets are the angle and
// θ′/2 after each step of the second half.
namespace reclab {

TaskShape pendulum_shape(int length);
Sequence pendulum_sequence(int length, RandomKey key);

}  // namespace reclab
