#pragma once

#include "core/forecast/series.h"
#include "core/sequence/model.h"

namespace reclab::forecast {

/// What a system brings to a forecast.
struct Forecaster {
  TaskShape (*shape)(const Settings&) = nullptr;
  std::unique_ptr<sequence::Learner> (*learner)(const Settings&, Device) = nullptr;
};

/// A model with its weights held still, on a series.
struct Frozen {
  sequence::Learner& learner;
  TaskShape shape;
  std::span<const float> weights;
  const Settings& settings;
  const WindowedSeries& series;
};

enum class Method { Model, Persistence, Linear };
inline constexpr std::array kMethods{Method::Model, Method::Persistence, Method::Linear};
Text method_title(Method method);

/// What the model and its baselines say from some origins, in the file's units.
struct Forecasts {
  /// Over the origins whose truth is known, and over all targets unless one is given. Leads count from 1.
  [[nodiscard]] double squared_error(Method method, int lead, std::optional<int> target = {}) const;
  [[nodiscard]] size_t place(size_t origin, int lead, int target) const {
    return (origin * leads + lead - 1) * targets + target;
  }
  [[nodiscard]] const std::vector<double>& by(Method method) const {
    return values[static_cast<size_t>(method)];
  }

  int leads = 0;
  int targets = 0;
  std::vector<double> truth;                  ///< [origin, lead, target]. NaN beyond the end of a trial.
  std::array<std::vector<double>, 3> values;  ///< Likewise, for each method.
  double loss = 0;  ///< The model's, on the scaled targets, where the truth is known.
  std::vector<Reading> readings;
};

/// Each from its own window, up to the horizon.
Forecasts forecast_from(const Frozen& frozen, std::span<const int32_t> origins, const Monitor& monitor);

/// As far as `leads`: each forecast becomes the next rows of the window. An input that is no target holds its
/// value.
Forecasts run_free(const Frozen& frozen, std::span<const int32_t> origins, int leads,
                   const std::stop_token& stop);

}  // namespace reclab::forecast
