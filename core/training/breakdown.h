#pragma once

#include "core/text/text.h"

namespace reclab {

/// A training step that the model could not take, although nothing overflowed. The run is as it was before
/// the step, and can go on under other settings. A study counts it as diverged.
class Breakdown : public Error {
 public:
  using Error::Error;
};

}  // namespace reclab
