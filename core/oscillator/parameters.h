#pragma once

#include "core/config/settings.h"

namespace reclab::oscillator {

extern const Parameter kMu;
extern const Parameter kRadius;
extern const Parameter kOmega;
extern const Parameter kStep;
extern const Parameter kDriveAmplitude;
extern const Parameter kDriveFrequency;
extern const Parameter kIntegrator;
extern const Parameter kDamping;
extern const Parameter kSpread;
extern const Parameter kStart;
extern const Parameter kLearnsOmega;
extern const Parameter kLearnsMu;
extern const Parameter kLearnsRadius;
extern const Parameter kProbe;

Schema schema();
bool uses(const Settings& settings, const Parameter& parameter);

}  // namespace reclab::oscillator
