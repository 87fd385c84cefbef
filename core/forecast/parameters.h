#pragma once

#include <string>
#include <vector>
#include "core/config/settings.h"
#include "core/data/sequence_task.h"

namespace reclab::forecast {

extern const Parameter kColumns;
extern const Parameter kTargets;
extern const Parameter kTime;
extern const Parameter kLabel;
extern const Parameter kTrial;
extern const Parameter kDecimation;
extern const Parameter kHorizon;
extern const Parameter kPrior;
extern const Parameter kDataset;
extern const Parameter kDecimalMark;
extern const Parameter kDateOrder;

constexpr int kMostChannels = 64;
/// What data.time, data.label and data.trial say when there is no such column.
constexpr const char* kNoColumn = "none";

/// The settings that only a forecast has.
ParameterGroup parameter_group();
bool is_of_series(const Parameter& parameter);

/// Whether task.kind, of any system, is forecast.
bool forecasts(const Settings& settings);

/// The names between the commas of a setting.
std::vector<std::string> names_in(const Settings& settings, const Parameter& parameter);

/// The columns of one table mean nothing in another.
void forget_roles(Settings& settings);

/// The sizes of a forecast, which bound settings give without the data.
struct Sizes {
  explicit Sizes(const Settings& settings);

  /// A change and a level for each channel, and then the waits before and after the row.
  [[nodiscard]] int features() const { return 2 * channels + 2; }
  /// [lead, target].
  [[nodiscard]] int outputs() const { return horizon * targets; }
  /// For a model whose loss counts the steps from `first_scored` on.
  [[nodiscard]] TaskShape shape(int first_scored, int first_judged) const;

  int channels;
  int targets;
  int window;
  int horizon;
};

}  // namespace reclab::forecast
