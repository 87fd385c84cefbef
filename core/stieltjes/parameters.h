#pragma once

#include "core/config/settings.h"

namespace reclab::stieltjes {

extern const Parameter kSolver;
extern const Parameter kTolerance;
extern const Parameter kDamping;
extern const Parameter kIterations;
extern const Parameter kLeastIterations;
extern const Parameter kRescue;
extern const Parameter kMethod;
extern const Parameter kJumps;
extern const Parameter kTimed;
extern const Parameter kSubsteps;
extern const Parameter kShortestStep;
extern const Parameter kStepTolerance;
extern const Parameter kTask;
extern const Parameter kEvents;
extern const Parameter kInactive;
extern const Parameter kClock;

/// Some methods need the jump map.
inline bool allows_method(const Settings& settings, const std::string& method) {
  return settings.flag(kJumps) || (method != "windows" && method != "gru");
}

Schema schema();
bool uses(const Settings& settings, const Parameter& parameter);

}  // namespace reclab::stieltjes
