#pragma once

#include "core/router/router.h"
#include "core/sequence/batch.h"
#include "core/training/run.h"

namespace reclab::router {

/// On a series, the regime of a row is the expert that is active at the end of the window that the row ends.
/// This route has one step for each window.
Route regimes_found(const Router& router, std::span<const float> weights, const sequence::Batch& windows);

/// How the experts were used, and how well they match the labels if there are any.
void record_regimes(const Router& router, const Route& found, Evaluation& evaluation);

}  // namespace reclab::router
