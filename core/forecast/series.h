#pragma once

#include <memory>
#include "core/forecast/autoregression.h"
#include "core/forecast/scaling.h"

namespace reclab::forecast {

/// For System::bind. It names the columns, pins the checksum, and keeps what it fits to the training rows.
Settings bind_series(Settings settings, Binding binding);

/// The table that some settings name, or the drawn one.
std::shared_ptr<const DataTable> table_of(const Settings& settings);

/// At most so many, evenly spaced.
std::vector<int32_t> spread_over(const std::vector<int32_t>& all, size_t most);

/// A recording, cut into windows. The origin of a window is its latest row, from which the forecast is made.
struct WindowedSeries {
  /// Whether its rows are the training data, other data, or only the excerpt that the run keeps.
  enum class Source { Original, New, Excerpt };

  /// The origins with a whole window in their own trial whose horizon lies among `rows`. With `past_the_end`,
  /// it may also go beyond the end of the trial.
  [[nodiscard]] std::vector<int32_t> origins_in(Rows rows, bool past_the_end = false) const;
  [[nodiscard]] const std::vector<int32_t>& origins(Split split) const {
    return origins_by_split[static_cast<size_t>(split)];
  }
  /// Beyond the end of its trial, the last row is repeated at the typical step.
  [[nodiscard]] Sequence sequence(int32_t origin, const TaskShape& shape) const;
  /// Of the row `lead` after an origin, and NaN beyond the end of the trial.
  [[nodiscard]] double value_after(int32_t origin, int lead, int channel) const;
  [[nodiscard]] double time_after(int32_t origin, int lead) const;
  [[nodiscard]] const std::string& target_name(int target) const {
    return recording->channels[scaling.targets[target]];
  }

  /// The first few targets, but for those that never change.
  [[nodiscard]] std::vector<int> targets_to_draw() const;

  std::shared_ptr<const Recording> recording;
  Source source;
  Scaling scaling;
  Autoregression linear;
  /// Every one of training and of the test, and some hundreds spread over validation.
  std::array<std::vector<int32_t>, 3> origins_by_split;
};

/// For bound settings. Where their file is not on this machine, it is of the excerpt. Throws InputError.
std::shared_ptr<const WindowedSeries> open_series(const Settings& settings);

/// A shape of one step is that of a model with a clock.
std::unique_ptr<SequenceTask> open_series_task(const Settings& settings, const TaskShape& shape);

/// "sunspots.csv", or "a drawn series".
Text series_title(const Settings& settings);

}  // namespace reclab::forecast
