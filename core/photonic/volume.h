#pragma once

#include <complex>
#include <span>

#include "core/photonic/backend.h"

namespace reclab::photonic {

/// A machine with its weights, ready for the fused kernels. Fields are stored as in numerics/planes.h.
class Volume {
 public:
  /// `weights` must last until any call of to_weight_gradient.
  Volume(Machine machine, std::span<const float> weights);

  [[nodiscard]] const Machine& machine() const { return machine_; }
  /// As the refined weights, but with each mask's real and imaginary part in place of its amplitude and
  /// phase.
  [[nodiscard]] const AlignedFloats& coefficients() const { return coefficients_; }
  /// Writes the gradient for the weights, and spoils that for the coefficients.
  void to_weight_gradient(std::span<float> at_coefficients, std::span<float> gradient) const;

  /// Floats from one field to the next.
  [[nodiscard]] int field_size() const { return machine_.channels * kChannelStride; }
  /// Fields in the tape of one pass: each slice's input, and its stencil's output.
  [[nodiscard]] int tape_fields() const { return 2 * machine_.depth(); }
  /// Room for `fields` fields: see scratch_channels.
  [[nodiscard]] float* scratch(int fields) const { return scratch_channels(fields * machine_.channels); }

  /// out = state + Q, where a null state is the dark cavity.
  void inject(const Question& question, int pass, const float* state, float* out) const;
  /// One pass from `tape`'s first field to `out`, which fills the tape.
  void forward(const Question& question, int pass, float* tape, float* out) const;
  /// The same with no record, in three fields of `work`, the first of which holds the input.
  void forward_only(const Question& question, int pass, float* work, float* out) const;
  /// Takes the gradient in `flow` from the pass's output back to its input, and adds the coefficients' to
  /// `gradient`. Overwrites one field of `work`.
  void adjoint(int pass, const float* tape, float* flow, float* work, float* gradient) const;
  /// Takes a disturbance in `flow` from the pass's input to its output. Overwrites one field of `work`.
  void tangent(int pass, const float* tape, float* flow, float* work) const;

  [[nodiscard]] Scores detect(const float* field) const;
  /// Adds to `flow` the gradient at the field, given the gradient at the detectors.
  void detect_adjoint(const float* field, const Scores& gradient, float* flow) const;
  /// ‖a − b‖, where a null b is darkness.
  [[nodiscard]] float distance(const float* a, const float* b) const;

 private:
  Machine machine_;
  std::vector<float> refined_;  ///< Empty when the masks are neither coarse nor in error.
  std::span<const float> weights_;
  AlignedFloats coefficients_;
};

/// The material's factor on the field. The count of `intensities` is a multiple of 16.
std::vector<std::complex<float>> response_at(const Machine& machine, std::span<const float> intensities);

}  // namespace reclab::photonic
