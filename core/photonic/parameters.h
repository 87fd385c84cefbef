#pragma once

#include "core/config/parameter.h"

namespace reclab::photonic {

extern const Parameter kRecurrences;
extern const Parameter kAlpha;
extern const Parameter kNoise;
extern const Parameter kLoss;
extern const Parameter kResponse;
extern const Parameter kResponseTable;
extern const Parameter kTransmissionKind;
extern const Parameter kIntensityUnit;
extern const Parameter kResponseChecksum;
extern const Parameter kPhaseNoise;
extern const Parameter kPhaseBits;
extern const Parameter kBuild;
extern const Parameter kChannels;
extern const Parameter kReaches;
extern const Parameter kDetectorSize;
extern const Parameter kLogitScale;
extern const Parameter kVaryRecurrences;
extern const Parameter kIntermediateWeight;

extern const Parameter kReinjects;
extern const Parameter kInputEnergy;
extern const Parameter kPhotons;
extern const Parameter kCopies;
extern const Parameter kMaskPitch;
extern const Parameter kInitialGain;
extern const Parameter kFollowed;
extern const Parameter kEvaluatedRecurrences;
extern const Parameter kStoredFrames;

Schema schema();

}  // namespace reclab::photonic
