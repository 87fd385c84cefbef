#pragma once

#include "core/data/sequence_task.h"
#include "core/router/survey.h"
#include "core/training/views.h"

// What a scene's cursor points at. Each function throws InputError when there is no such thing.
namespace reclab::router {

constexpr int kSurveyedSamples = 64;

/// The first validation sequences, under `latch` in place of the scene's own.
std::vector<Route> routes_under(const Scene& scene, const Latch& latch);
std::shared_ptr<const Survey> survey_on_show(const Scene& scene);
void require_experts(const Settings& settings);
Route route_on_show(const Scene& scene);
Sequence sequence_on_show(const Scene& scene);

inline Text survey_provenance(const Scene& scene) { return samples_provenance(scene, kSurveyedSamples); }

}  // namespace reclab::router
