#pragma once

#include <memory>

#include "core/training/model.h"

namespace reclab {

/// A model without weights, which studies a mechanism by itself: all it does is `measure`.
std::unique_ptr<Model> make_probe_model(std::function<Evaluation(const Settings&)> measure);

}  // namespace reclab
