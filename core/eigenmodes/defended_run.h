#pragma once

#include "core/eigenmodes/point.h"

namespace reclab::eigenmodes {

bool is_defensible(const Run& run);
/// The scene's model as a subject of this system. Throws InputError unless it is a sequence network or a
/// photonic machine.
Host defensible_host(const Scene& scene);

enum class Remedy { Damping, Pruning, Penalty };

/// A new run of this system, whose parent is the scene's. Damped or pruned on the groups that the scene's
/// mode picks, it is tested and finished. With the penalty, it has a quarter more steps to train for.
Run defended_run(const Scene& scene, Remedy remedy);

}  // namespace reclab::eigenmodes
