#pragma once

#include "core/figure/view.h"

namespace reclab::router {

// One sequence, step by step.
Figure signal_view(const Scene& scene);
/// Its two thresholds are handles, named by their keys.
Figure scores_view(const Scene& scene);
Figure route_view(const Scene& scene);

// The latch alone.
Figure loop_view(const Scene& scene);

// Many sequences.
Figure dwell_view(const Scene& scene);
Figure transitions_view(const Scene& scene);
Figure band_view(const Scene& scene);
Figure use_view(const Scene& scene);
/// Along a series.
Figure regimes_view(const Scene& scene);

Figure summary_view(const Scene& scene);

/// The router's rule, with the values in `settings`.
Text equation(const Settings& settings);
std::vector<Text> remarks(const Settings& settings, const Metrics& metrics);

}  // namespace reclab::router
