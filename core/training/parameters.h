#pragma once

#include "core/config/parameter.h"

// The settings that every system's schema includes.
namespace reclab {

extern const Parameter kLearningRate;
extern const Parameter kEpochs;
extern const Parameter kSteps;
extern const Parameter kBatch;
extern const Parameter kGradientClip;
extern const Parameter kStoredCheckpoints;
extern const Parameter kCheckpointMemory;

inline bool is_of_training(const Parameter& parameter) {
  return is_among(parameter, {&kLearningRate, &kEpochs, &kSteps, &kBatch, &kGradientClip, &kStoredCheckpoints,
                              &kCheckpointMemory});
}

}  // namespace reclab
