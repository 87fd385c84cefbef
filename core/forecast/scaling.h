#pragma once

#include <span>
#include "core/forecast/parameters.h"
#include "core/forecast/recording.h"

namespace reclab::forecast {

/// The rows up to an origin, and then those of its horizon.
struct Window {
  std::span<const double> times;
  std::span<const double> values;   ///< [row, channel].
  std::span<const int32_t> labels;  ///< Empty, or of each row.
};

/// How a window becomes a model's inputs, and its outputs a forecast. A model forecasts the change from the
/// latest row, so an output of 0 is persistence, and a trend takes nothing out of the range that it was
/// trained on.
struct Scaling {
  /// From the training rows alone.
  Scaling(const Recording& recording, const Sizes& sizes, std::vector<int32_t> targets);
  /// Throws InputError when what is kept does not fit the sizes.
  Scaling(const Kept& kept, const Sizes& sizes);

  void keep(Kept& kept) const;

  /// With the targets of its last `scored` steps. `clocked` gives it the clock that its waits make.
  [[nodiscard]] Sequence sequence(const Window& window, int scored, bool clocked) const;
  /// [lead, target] in the file's units, from the latest row and a model's outputs there.
  void unscale(const double* latest, const float* outputs, double* forecast) const;

  Sizes sizes;
  std::vector<int32_t> targets;  ///< Their channels.
  double step = 1;               ///< The median wait between two rows.
  // For each channel. One that never changes in training has no gain, and is forecast by persistence.
  std::vector<double> change_gain;
  std::vector<double> mean;
  /// [channel, 2]: the least and the greatest mean of a training window. A window beyond them is moved back
  /// to the nearer.
  std::vector<double> mean_range;
  std::vector<double> level_gain;
  std::vector<int32_t>
      drifts;  ///< Its level is then measured from the mean of the window so far, and not from `mean`.
  std::vector<double> target_scale;  ///< [lead, target].
};

}  // namespace reclab::forecast
