#pragma once

#include "core/oscillator/subject.h"

namespace reclab::oscillator {

constexpr int kFramesPerSecond = 30;

/// The steps in one frame, at which the eye can follow a pair round.
int steps_per_frame(const Cell& cell, const Pair& pair);

/// States spread evenly over a disc that is wider than the cycle.
Cloud scattered_cloud(const ChosenPair& chosen);
/// Puts the states that have diverged back where they were scattered.
Cloud revived(Cloud cloud, const ChosenPair& chosen);
/// After `steps` more steps with no input but the sinusoidal drive.
Cloud carried_on(Cloud cloud, const ChosenPair& chosen, int steps);

}  // namespace reclab::oscillator
