#pragma once

#include "core/figure/view.h"

namespace reclab::stieltjes {

// One sequence.
/// With no task, the clock's knots are handles, named by their places.
Figure clock_view(const Scene& scene);
Figure events_view(const Scene& scene);
Figure state_view(const Scene& scene);
Figure effective_state_view(const Scene& scene);
Figure solver_view(const Scene& scene);
Figure prediction_view(const Scene& scene);

// Measurements that take a while.
Figure gradient_check_view(const Scene& scene);
Figure cost_view(const Scene& scene);

Figure summary_view(const Scene& scene);

/// The layer's equation, with the values in `settings`.
Text equation(const Settings& settings);
std::vector<Text> remarks(const Run& run, const Settings& settings);

}  // namespace reclab::stieltjes
