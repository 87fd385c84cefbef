#pragma once

#include <array>
#include "core/config/kept.h"
#include "core/data/image_set.h"
#include "core/forecast/roles.h"

namespace reclab::forecast {

/// The unit of the times in a recording with dates.
constexpr const char* kDatedUnit = "s since 1970";

/// From `begin` up to `end`.
struct Rows {
  int32_t begin = 0;
  int32_t end = 0;

  [[nodiscard]] int32_t count() const { return end - begin; }
};

/// A table's complete rows, trial by trial and oldest first, in the file's own units.
struct Recording {
  /// With `splits`, 70% trains, 15% validates and the last 15% tests: of the trials, or of a single trial's
  /// rows. Otherwise all of it validates and tests. Throws InputError when its times or trials will not do.
  static Recording of_table(const DataTable& table, const Roles& roles, int decimation, bool splits);
  /// What keep_excerpt left. Throws InputError when it is damaged.
  static Recording of_excerpt(const Kept& kept);

  /// The last rows before the test split, which the views draw and an excerpt holds.
  [[nodiscard]] Rows shown() const;
  void keep_excerpt(Kept& kept) const;

  [[nodiscard]] std::string time_unit() const { return dated ? kDatedUnit : time_name; }
  [[nodiscard]] int32_t rows() const { return static_cast<int32_t>(times.size()); }
  [[nodiscard]] const double* row(int32_t index) const { return &values[index * channels.size()]; }
  [[nodiscard]] Rows split(Split which) const { return splits[static_cast<size_t>(which)]; }
  /// The median wait between two of these rows.
  [[nodiscard]] double typical_step(Rows rows) const;
  /// Counted from 0.
  [[nodiscard]] size_t trial_of(int32_t index) const;
  /// The rows of each trial that lie among `rows`.
  [[nodiscard]] std::vector<Rows> pieces_of(Rows rows) const;

  std::string time_name;
  bool dated = false;
  std::vector<double> times;
  std::vector<std::string> channels;
  std::vector<double> values;  ///< [row, channel].
  std::vector<std::string> label_names;
  std::vector<int32_t> labels;  ///< Empty, or one for each row.
  std::vector<std::string> trial_names;
  std::vector<int32_t> trial_ends;
  std::array<Rows, 3> splits;
  std::vector<Text> notes;
};

}  // namespace reclab::forecast
