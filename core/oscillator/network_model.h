#pragma once

#include "core/forecast/forecasts.h"
#include "core/training/system.h"

namespace reclab::oscillator {

extern const forecast::Forecaster kForecaster;

/// In a forecast, pairs that learn ω start at the frequencies of the data.
std::vector<float> first_weights(const Settings& settings, uint64_t seed);
/// The data's spectrum, with the first layer's pairs on it.
Figure periods_view(const Scene& scene);

/// Throws InputError when the task's data cannot be read, or one sequence needs too much memory.
std::unique_ptr<Model> make_network_model(const Settings& settings, uint64_t seed, Device device);

/// With no task, it is one free pair that starts at (R, 0), and whose outputs are its x.
std::unique_ptr<Dynamics> make_network_dynamics(const Specimen& specimen);

/// The settings' own cell against the other kinds, each at the width that comes nearest in parameters.
Rivals rivals(const Settings& settings);

}  // namespace reclab::oscillator
