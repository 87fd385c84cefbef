#pragma once

#include <ranges>
#include <span>

#include "core/data/image.h"
#include "core/numerics/complex-inl.h"
#include "core/numerics/device.h"
#include "core/numerics/torch.h"

// The operators of field_operators-inl.h on tensors, where autograd supplies the adjoints. A field is
// [sample, channel, pixel].
namespace reclab {

using ComplexTensor = HWY_NAMESPACE::Complex<at::Tensor>;

/// A copy. From pinned memory the host need not wait for the GPU, so a rollout may call this at any step.
template <std::ranges::contiguous_range Values>
at::Tensor to_tensor(const Values& values, at::IntArrayRef shape, Device device) {
  using Value = std::ranges::range_value_t<Values>;
  // from_blob wants a mutable pointer, but it is only read.
  const at::Tensor host =
      at::from_blob(const_cast<Value*>(values.data()), shape, c10::CppTypeToScalarType<Value>::value);
  return device == Device::Cuda ? host.pin_memory().to(at::kCUDA, /*non_blocking=*/true) : host.clone();
}

/// Every computation on tensors begins here.
inline at::Tensor weights_to_tensor(std::span<const float> weights, Device device) {
  // LibTorch's sums give other bits at another thread count, and the count is kept for each thread.
  at::set_num_threads(1);
  return to_tensor(weights, {std::ssize(weights)}, device);
}

inline std::vector<float> to_floats(const at::Tensor& tensor) {
  const at::Tensor host = tensor.detach().cpu().contiguous();
  return {host.data_ptr<float>(), host.data_ptr<float>() + host.numel()};
}

/// Splits the dimension `parts`, which has length 2.
inline ComplexTensor to_complex(const at::Tensor& pairs, int64_t parts) {
  return {pairs.select(parts, 0), pairs.select(parts, 1)};
}

/// `taps` is [channel, tap]. It avoids conv2d, which on CUDA may round to 10 bits and vary from run to run.
inline ComplexTensor apply_stencil(const ComplexTensor& taps, int64_t reach, const ComplexTensor& field) {
  const auto neighbours = [&](const at::Tensor& part) {
    // As one sample, because on CUDA im2col launches a kernel for each.
    const at::Tensor frames = part.reshape({1, -1, kImageSide, kImageSide});
    return at::im2col(frames, {3, 3}, {reach, reach}, {reach, reach}, {1, 1})
        .reshape({part.size(0), part.size(1), -1, kImagePixels});
  };
  const ComplexTensor terms = ComplexTensor{taps.re.unsqueeze(2), taps.im.unsqueeze(2)} *
                              ComplexTensor{neighbours(field.re), neighbours(field.im)};
  return {terms.re.sum(2), terms.im.sum(2)};
}

/// `matrix` is [out, in].
inline ComplexTensor apply_coupler(const ComplexTensor& matrix, const ComplexTensor& field) {
  return {at::matmul(matrix.re, field.re) - at::matmul(matrix.im, field.im),
          at::matmul(matrix.re, field.im) + at::matmul(matrix.im, field.re)};
}

}  // namespace reclab
