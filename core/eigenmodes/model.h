#pragma once

#include "core/analysis/fixed_points.h"
#include "core/eigenmodes/point.h"

namespace reclab::eigenmodes {

/// The system that trains a run's subject. Throws InputError for linear systems, which have none.
const System& subject_of(const Settings& settings);

/// Throws InputError when the settings already damp something.
void require_undefended(const Settings& settings);

/// Those of step `t` of a passage, from states along several samples and from places between them.
std::vector<FixedPoint> fixed_points_of(const Passage& passage, int t, const std::stop_token& stop);

/// The subject's own model, with the mode penalty in training and the analysis in its test.
std::unique_ptr<Model> make_model(const Settings& settings, uint64_t seed, Device device);

}  // namespace reclab::eigenmodes
