#pragma once

#include "core/forecast/forecasts.h"
#include "core/training/system.h"

namespace reclab::forecast {

/// It trains on the windows, and is measured by one forecast from each origin, in the file's units.
std::unique_ptr<Model> make_model(const System& system, const Forecaster& forecaster,
                                  const Settings& settings, uint64_t seed, Device device);

/// The forecasts of the whole test split: the metrics, and the arrays under "evaluation/forecast/".
Evaluation test_forecasts(const Frozen& frozen, const Monitor& monitor);

DataDescription describe_series(const Settings& settings);
/// Says when the model did no better than a baseline.
std::vector<Text> remarks_on(const Metrics& metrics);

}  // namespace reclab::forecast
