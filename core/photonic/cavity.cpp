#include "core/photonic/cavity.h"

namespace reclab::photonic {
namespace {

void scatter(const Dynamics::Vector& state, float* field) {
  for (size_t plane = 0; plane < state.size() / kImagePixels; ++plane) {
    std::copy_n(&state[plane * kImagePixels], kImagePixels, field + plane * kPlaneStride);
  }
}

}  // namespace

Dynamics::Vector Cavity::gather(const float* field) const {
  Vector state = initial_state();
  for (size_t plane = 0; plane < state.size() / kImagePixels; ++plane) {
    std::copy_n(field + plane * kPlaneStride, kImagePixels, &state[plane * kImagePixels]);
  }
  return state;
}

Cavity::RecordedPass Cavity::record(const Vector& state, int t) const {
  float* output = volume_.scratch(2 + volume_.tape_fields());
  const RecordedPass pass{output, output + volume_.field_size(), output + 2 * volume_.field_size()};
  scatter(state, pass.work);
  volume_.inject(question_, t, pass.work, pass.tape);
  volume_.forward(question_, t, pass.tape, pass.output);
  return pass;
}

Dynamics::Vector Cavity::initial_state() const { return Vector(2 * volume_.machine().voxels()); }

Dynamics::Vector Cavity::step(const Vector& state, int t) const { return gather(record(state, t).output); }

Dynamics::Vector Cavity::readout(const Vector& state) const {
  float* field = volume_.scratch(1);
  scatter(state, field);
  const Scores detected = volume_.detect(field);
  return {detected.begin(), detected.end()};
}

Dynamics::Vector Cavity::push_forward(const Vector& state, int t, const Vector& v) const {
  const RecordedPass pass = record(state, t);
  scatter(v, pass.output);
  volume_.tangent(t, pass.tape, pass.output, pass.work);
  return gather(pass.output);
}

Dynamics::Vector Cavity::adjoint(const Vector& state, int t, const Vector& v,
                                 std::span<float> at_weights) const {
  const RecordedPass pass = record(state, t);
  scatter(v, pass.output);
  AlignedFloats gradient(volume_.coefficients().size());
  volume_.adjoint(t, pass.tape, pass.output, pass.work, gradient.data());
  if (!at_weights.empty()) volume_.to_weight_gradient(gradient, at_weights);
  return gather(pass.output);
}

}  // namespace reclab::photonic
