#pragma once

#include "core/config/settings.h"

// Damping as a part of a model: after each step the state becomes (I − γD)·x.
namespace reclab {

extern const Parameter kDampedCoordinates;
extern const Parameter kCoordinateDamping;
extern const Parameter kUniformDamping;

/// What each of `size` coordinates keeps. Empty when nothing is damped, or the settings know of no damping.
/// Throws InputError for a coordinate that the state does not have.
std::vector<float> retention_of(const Settings& settings, int size);

}  // namespace reclab
