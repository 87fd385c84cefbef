#pragma once

#include "core/forecast/forecasts.h"
#include "core/router/backend.h"
#include "core/sequence/network.h"
#include "core/training/system.h"

namespace reclab::router {

extern const forecast::Forecaster kForecaster;

/// What stands in for the whole router under router.routing = gru.
sequence::Network gru_of(const Settings& settings);

/// The filter on some sequences of the four-regime task: the ceiling for any router.
struct Ceiling {
  Ceiling(const Settings& settings, const Batch& batch);
  double mse = 0;
  double regime_accuracy = 0;
  double switches = 0;
};

std::unique_ptr<Model> make_model(const Settings& settings, uint64_t seed, Device device);

}  // namespace reclab::router
