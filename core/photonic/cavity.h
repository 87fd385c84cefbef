#pragma once

#include "core/analysis/dynamics.h"
#include "core/photonic/volume.h"

namespace reclab::photonic {

/// A machine lit by one question, for analysis. The state is [channel, part, y, x], and starts dark.
class Cavity final : public Dynamics {
 public:
  Cavity(const Machine& machine, std::span<const float> weights, const Question& question)
      : weights_(weights.begin(), weights.end()), volume_(machine, weights_), question_(question) {}

  [[nodiscard]] int steps() const override { return kLastFrame; }
  [[nodiscard]] Anatomy anatomy() const override { return {Anatomy::Form::Field, 2 * kImagePixels}; }

  [[nodiscard]] Vector initial_state() const override;
  [[nodiscard]] Vector step(const Vector& state, int t) const override;
  [[nodiscard]] Vector readout(const Vector& state) const override;
  [[nodiscard]] Vector push_forward(const Vector& state, int t, const Vector& v) const override;
  [[nodiscard]] Vector adjoint(const Vector& state, int t, const Vector& v,
                               std::span<float> at_weights) const override;

 private:
  struct RecordedPass {
    float* output;
    float* work;
    float* tape;
  };
  [[nodiscard]] RecordedPass record(const Vector& state, int t) const;
  [[nodiscard]] Vector gather(const float* field) const;

  std::vector<float> weights_;
  Volume volume_;
  Question question_;
};

}  // namespace reclab::photonic
