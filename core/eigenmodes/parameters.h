#pragma once

#include "core/figure/view.h"

namespace reclab::eigenmodes {

// How modes are analysed, on a run of any system.
extern const Parameter kActuators;
extern const Parameter kScore;
extern const Parameter kGrouping;
extern const Parameter kDamping;
extern const Parameter kStrength;
extern const Parameter kHorizon;

// What a run of this system is.
extern const Parameter kSubject;
extern const Parameter kModulus;
extern const Parameter kSize;
extern const Parameter kPoints;
extern const Parameter kTriesDefences;
extern const Parameter kPenalty;
extern const Parameter kPenaltyRadius;
extern const Parameter kPenaltyFrom;

enum class Subject { Network, Photonic, Linear };

const Schema& analysis_schema();
Schema schema();
bool uses(const Settings& settings, const Parameter& parameter);

/// The scene's own where it has them, and otherwise the cursor's or the defaults.
Settings analysis_settings(const Scene& scene);

}  // namespace reclab::eigenmodes
