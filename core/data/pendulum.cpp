#include "core/data/pendulum.h"

#include <cmath>

namespace reclab {

TaskShape pendulum_shape(int length) { return {4, 2, length, length / 2, length / 2}; }

Sequence pendulum_sequence(int length, RandomKey key) {
  constexpr float kFrequency = 2;
  constexpr float kFriction = 0.4F;
  constexpr float kStep = 0.1F;
  constexpr int kSubsteps = 2;
  constexpr float kSubstep = kStep / kSubsteps;
  // The torque is noise smoothed over about ten steps. A stronger one would now and then swing the pendulum
  // over the top, and those few sequences would make up most of the error.
  constexpr float kTorqueDeviation = 0.6F;
  constexpr float kTorqueMemory = 0.9F;

  Random random(key.with(0));
  float angle = random.uniform(-1.5F, 1.5F);
  float velocity = random.uniform(-1, 1);
  float torque = kTorqueDeviation * random.normal();
  std::vector<float> kicks(length);
  add_gaussian_noise(key.with(1), kTorqueDeviation * std::sqrt(1 - kTorqueMemory * kTorqueMemory), kicks);
  Sequence sequence;
  for (int step = 0; step < length; ++step) {
    const float seen = step < length / 2 ? 1 : 0;
    torque = kTorqueMemory * torque + kicks[step];
    sequence.inputs.insert(sequence.inputs.end(), {torque, seen * angle, seen * velocity / kFrequency, seen});
    // Leapfrog, with the friction taken at the middle of each substep.
    for (int substep = 0; substep < kSubsteps; ++substep) {
      constexpr float kDrag = kFriction * kSubstep / 2;
      angle += kSubstep / 2 * velocity;
      velocity = ((1 - kDrag) * velocity + kSubstep * (torque - kFrequency * kFrequency * std::sin(angle))) *
                 (1 / (1 + kDrag));
      angle += kSubstep / 2 * velocity;
    }
    if (seen == 0) sequence.targets.insert(sequence.targets.end(), {angle, velocity / kFrequency});
  }
  return sequence;
}

}  // namespace reclab
