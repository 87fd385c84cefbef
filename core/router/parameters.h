#pragma once

#include "core/config/settings.h"

namespace reclab::router {

extern const Parameter kOn;
extern const Parameter kOff;
extern const Parameter kFastTime;
extern const Parameter kScoreTime;
extern const Parameter kSlowTime;
extern const Parameter kSlowInterval;
extern const Parameter kEvidence;
extern const Parameter kPenalty;
extern const Parameter kTargetDwell;
extern const Parameter kCompetition;
extern const Parameter kRidge;
extern const Parameter kWarmUp;
extern const Parameter kRouting;
extern const Parameter kExperts;
extern const Parameter kEncoder;
extern const Parameter kSlopeQuantile;
extern const Parameter kSafety;
extern const Parameter kTask;
extern const Parameter kNoise;

Schema schema();
bool uses(const Settings& settings, const Parameter& parameter);

/// Whether there is a task to learn, and not only the latch to study.
inline bool learns(const Settings& settings) { return settings.word(kTask) != "none"; }
/// Whether the true dynamics are known, which a filter then makes the best of.
inline bool has_filter(const Settings& settings) { return settings.word(kTask) == "regimes"; }
inline bool is_gru(const Settings& settings) { return settings.word(kRouting) == "gru"; }

}  // namespace reclab::router
