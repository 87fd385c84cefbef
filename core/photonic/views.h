#pragma once

#include "core/figure/view.h"

namespace reclab::photonic {

// Of one image: the cursor's sketch or validation sample. Where the data set is not on this machine, a run's
// stored test frames are shown, and the provenance says so.
Figure field_view(const Scene& scene);
Figure detector_plane_view(const Scene& scene);
Figure detectors_view(const Scene& scene);
Figure filmstrip_view(const Scene& scene);
Figure frames_view(const Scene& scene);
Figure stability_view(const Scene& scene);
Figure distances_view(const Scene& scene);
Figure path_view(const Scene& scene);
Figure poke_view(const Scene& scene);

// Of many images: the run's test evaluation where it was made under the scene's settings, and otherwise a
// part of the validation split.
Figure accuracy_view(const Scene& scene);
Figure state_view(const Scene& scene);
Figure confidence_view(const Scene& scene);
Figure transitions_view(const Scene& scene);
Figure classes_view(const Scene& scene);
Figure entropy_view(const Scene& scene);
Figure pairs_view(const Scene& scene);

// Of a part of the validation split. A link is a list of its samples, such as "3,17".
Figure confusion_view(const Scene& scene);
Figure difficulty_view(const Scene& scene);
Figure absorption_view(const Scene& scene);
Figure photons_view(const Scene& scene);
Figure tolerance_view(const Scene& scene);
Figure fates_view(const Scene& scene);
Figure repair_view(const Scene& asked);
/// Three panels for each kind of example, of which the last holds the links.
Figure gallery_view(const Scene& scene);

// Of the weights alone. The tables of the first three are in physical terms.
Figure masks_view(const Scene& scene);
Figure stencils_view(const Scene& scene);
Figure couplers_view(const Scene& scene);
Figure response_view(const Scene& scene);
Figure gain_view(const Scene& scene);
Figure summary_view(const Scene& scene);

/// The machine's equation, with the values of `settings`.
Text equation(const Settings& settings);

}  // namespace reclab::photonic
