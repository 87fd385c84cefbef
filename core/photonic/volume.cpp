#include "core/photonic/volume.h"

#include <cmath>

#include "core/numerics/thread_pool.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/photonic/volume.cpp"
#include <hwy/foreach_target.h>

#include "core/photonic/slice-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

using photonic::Machine;
using photonic::Question;
using photonic::Volume;

void realise_masks(const Machine& machine, const float* weights, float* coefficients, size_t begin,
                   size_t end) {
  const int count = machine.mask_weights();
  for (size_t i = begin; i < end; i += Lanes::kCount) {
    const Wave mask =
        passive_mask(Lanes::load(weights + i), Lanes::load(weights + count + i), machine.slice_transmission);
    store_wave(mask, coefficients + i, count);
  }
}

void realise_masks_adjoint(const Volume& volume, const float* weights, float* gradient, size_t begin,
                           size_t end) {
  const int count = volume.machine().mask_weights();
  for (size_t i = begin; i < end; i += Lanes::kCount) {
    const Wave polar = conj_mul(load_wave(&volume.coefficients()[i], count), load_wave(gradient + i, count));
    store_wave({polar.re * sigmoid(-Lanes::load(weights + i)), polar.im}, gradient + i, count);
  }
}

void inject_question(const Machine& machine, const Image& image, int pass, const float* state, float* out) {
  const Lanes share = machine.injection(pass);
  for (int channel = 0; channel < machine.channels; ++channel) {
    for (int pixel = 0; pixel < kImagePixels; pixel += Lanes::kCount) {
      const int at = channel * kChannelStride + pixel;
      const Wave before = state != nullptr ? load_wave(state + at) : Wave{0.0F, 0.0F};
      store_wave({before.re + share * Lanes::load(&image[pixel]), before.im}, out + at);
    }
  }
}

void damp(const Machine& machine, float* field) {
  for (size_t at = 0; at < machine.retention.size(); at += Lanes::kCount) {
    float* pixels = field + at / kImagePixels * kPlaneStride + at % kImagePixels;
    (Lanes::load(pixels) * Lanes::load(&machine.retention[at])).store(pixels);
  }
}

void pass_forward(const Volume& volume, const Question& question, int pass, bool record, float* tape,
                  float* out) {
  const Machine& machine = volume.machine();
  const auto input_of = [&](int slice) {
    return tape + 2 * (record ? slice : slice % 2) * volume.field_size();
  };
  with_response(machine, [&](auto material) HWY_ATTR {
    for (int slice = 0; slice < machine.depth(); ++slice) {
      float* spread = input_of(record ? slice : 0) + volume.field_size();
      float* exit = slice + 1 == machine.depth() ? out : input_of(slice + 1);
      slice_forward(material, Slice(machine, machine.first_slice(pass) + slice, volume.coefficients().data()),
                    input_of(slice), spread, exit);
      for (int plane = 0; machine.noise > 0 && plane < 2 * machine.channels; ++plane) {
        add_gaussian_noise(question.noise_at(pass, slice, plane), machine.noise,
                           {exit + plane * kPlaneStride, kImagePixels});
      }
    }
  });
  damp(machine, out);
}

void pass_adjoint(const Volume& volume, int pass, const float* tape, float* flow, float* work,
                  float* gradient) {
  const Machine& machine = volume.machine();
  damp(machine, flow);
  with_response(machine, [&](auto material) HWY_ATTR {
    for (int slice = machine.depth() - 1; slice >= 0; --slice) {
      const float* in = tape + 2 * slice * volume.field_size();
      slice_adjoint(material, Slice(machine, machine.first_slice(pass) + slice, volume.coefficients().data()),
                    in, in + volume.field_size(), flow, work,
                    SliceParts<float>(machine, machine.first_slice(pass) + slice, gradient));
    }
  });
}

void pass_tangent(const Volume& volume, int pass, const float* tape, float* flow, float* work) {
  const Machine& machine = volume.machine();
  with_response(machine, [&](auto material) HWY_ATTR {
    for (int slice = 0; slice < machine.depth(); ++slice) {
      slice_tangent(material, Slice(machine, machine.first_slice(pass) + slice, volume.coefficients().data()),
                    tape + (2 * slice + 1) * volume.field_size(), flow, work);
    }
  });
  damp(machine, flow);
}

void material_factors(const Machine& machine, std::span<const float> intensities, float* parts) {
  with_response(machine, [&](auto material) HWY_ATTR {
    for (size_t at = 0; at < intensities.size(); at += Lanes::kCount)
      store_wave(Wave{1.0F, 0.0F} * material.transmission(Lanes::load(&intensities[at])), parts + at,
                 std::ssize(intensities));
  });
}

float squared_distance(int channels, const float* a, const float* b) {
  Lanes sum = 0.0F;
  for (int channel = 0; channel < channels; ++channel) {
    for (int pixel = 0; pixel < kImagePixels; pixel += Lanes::kCount) {
      const int at = channel * kChannelStride + pixel;
      sum = sum + intensity(b != nullptr ? load_wave(a + at) - load_wave(b + at) : load_wave(a + at));
    }
  }
  return sum.sum();
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(realise_masks);
HWY_EXPORT(realise_masks_adjoint);
HWY_EXPORT(inject_question);
HWY_EXPORT(pass_forward);
HWY_EXPORT(pass_adjoint);
HWY_EXPORT(pass_tangent);
HWY_EXPORT(material_factors);
HWY_EXPORT(squared_distance);

namespace photonic {

Volume::Volume(Machine machine, std::span<const float> weights)
    : machine_(std::move(machine)),
      refined_(machine_.mask_pitch > 1 || machine_.has_errors() ? refined(machine_, weights)
                                                                : std::vector<float>()),
      weights_(refined_.empty() ? weights : refined_),
      coefficients_(weights_.begin(), weights_.end()) {
  parallel_chunks(machine_.mask_weights(), [&](size_t begin, size_t end) {
    HWY_DYNAMIC_DISPATCH(realise_masks)(machine_, weights_.data(), coefficients_.data(), begin, end);
  });
}

void Volume::to_weight_gradient(std::span<float> at_coefficients, std::span<float> gradient) const {
  parallel_chunks(machine_.mask_weights(), [&](size_t begin, size_t end) {
    HWY_DYNAMIC_DISPATCH(realise_masks_adjoint)(*this, weights_.data(), at_coefficients.data(), begin, end);
  });
  if (machine_.mask_pitch == 1) {
    std::ranges::copy(at_coefficients, gradient.begin());
    return;
  }
  std::ranges::fill(gradient, 0.0F);
  const std::vector<int64_t> sources = weight_sources(machine_);
  for (size_t i = 0; i < sources.size(); ++i) gradient[sources[i]] += at_coefficients[i];
}

void Volume::inject(const Question& question, int pass, const float* state, float* out) const {
  HWY_DYNAMIC_DISPATCH(inject_question)(machine_, question.image, pass, state, out);
}

void Volume::forward(const Question& question, int pass, float* tape, float* out) const {
  HWY_DYNAMIC_DISPATCH(pass_forward)(*this, question, pass, true, tape, out);
}

void Volume::forward_only(const Question& question, int pass, float* work, float* out) const {
  HWY_DYNAMIC_DISPATCH(pass_forward)(*this, question, pass, false, work, out);
}

void Volume::adjoint(int pass, const float* tape, float* flow, float* work, float* gradient) const {
  HWY_DYNAMIC_DISPATCH(pass_adjoint)(*this, pass, tape, flow, work, gradient);
}

void Volume::tangent(int pass, const float* tape, float* flow, float* work) const {
  HWY_DYNAMIC_DISPATCH(pass_tangent)(*this, pass, tape, flow, work);
}

float Volume::distance(const float* a, const float* b) const {
  return std::sqrt(HWY_DYNAMIC_DISPATCH(squared_distance)(machine_.channels, a, b));
}

std::vector<std::complex<float>> response_at(const Machine& machine, std::span<const float> intensities) {
  std::vector<float> parts(2 * intensities.size());
  HWY_DYNAMIC_DISPATCH(material_factors)(machine, intensities, parts.data());
  std::vector<std::complex<float>> factors(intensities.size());
  for (size_t i = 0; i < factors.size(); ++i) factors[i] = {parts[i], parts[factors.size() + i]};
  return factors;
}

Scores Volume::detect(const float* field) const {
  Scores detected{};
  for (int plane = 0; plane < 2 * machine_.channels; ++plane) {
    const float* part = field + plane * kPlaneStride;
    for (int k = 0; k < kClasses; ++k) {
      machine_.detectors[k].for_each_pixel([&](int pixel) { detected[k] += part[pixel] * part[pixel]; });
    }
  }
  return detected;
}

void Volume::detect_adjoint(const float* field, const Scores& gradient, float* flow) const {
  for (int plane = 0; plane < 2 * machine_.channels; ++plane) {
    const int at = plane * kPlaneStride;
    for (int k = 0; k < kClasses; ++k) {
      machine_.detectors[k].for_each_pixel(
          [&](int pixel) { flow[at + pixel] += 2 * gradient[k] * field[at + pixel]; });
    }
  }
}

}  // namespace photonic
}  // namespace reclab
#endif
