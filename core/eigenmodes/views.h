#pragma once

#include "core/figure/view.h"

namespace reclab::eigenmodes {

/// Those that draw a run of any system. The first sums them up.
const std::vector<View>& mode_views();

// One state.
/// Each eigenvalue links to the number of its mode.
Figure spectrum_view(const Scene& scene);
Figure mode_view(const Scene& scene);
Figure actuators_view(const Scene& scene);
Figure ringing_view(const Scene& scene);
Figure gains_view(const Scene& scene);
Figure fixed_points_view(const Scene& scene);
/// The cursor's poke, in a random direction.
Figure kick_view(const Scene& scene);

// Many states.
Figure along_view(const Scene& scene);
Figure checkpoints_view(const Scene& scene);
Figure lyapunov_view(const Scene& scene);
Figure defences_view(const Scene& scene);
Figure resolvent_view(const Scene& scene);

}  // namespace reclab::eigenmodes
