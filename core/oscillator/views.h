#pragma once

#include "core/figure/view.h"

namespace reclab::oscillator {

// The chosen pair, step by step.
Figure portrait_view(const Scene& scene);
Figure energy_view(const Scene& scene);
Figure waveform_view(const Scene& scene);
Figure radius_view(const Scene& scene);
Figure poke_view(const Scene& scene);

// The chosen pair's constants, put to a probe.
Figure drift_view(const Scene& scene);
Figure phase_memory_view(const Scene& scene);
Figure entrainment_view(const Scene& scene);
Figure stability_view(const Scene& scene);
Figure rotation_view(const Scene& scene);
Figure reservoir_view(const Scene& scene);

// A network of any cell.
Figure prediction_view(const Scene& scene);
Figure states_view(const Scene& scene);
Figure gradient_flow_view(const Scene& scene);
Figure eigenvalues_view(const Scene& scene);
Figure spectral_radius_view(const Scene& scene);

Figure summary_view(const Scene& scene);

/// The cell's equation, with the values in `settings`.
Text equation(const Settings& settings);

}  // namespace reclab::oscillator
