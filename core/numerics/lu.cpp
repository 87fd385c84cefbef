#include "core/numerics/lu.h"

#include <algorithm>
#include <cmath>

#include "core/numerics/dense.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/lu.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<double> kDoubles;
constexpr int kCount = static_cast<int>(hn::MaxLanes(kDoubles));

/// The vector of `column` that starts at row `at`, with zeros outside the rows from `begin` up to `end`.
HWY_INLINE auto rows_of(const double* column, int at, int begin, int end) {
  const auto wanted = hn::AndNot(hn::FirstN(kDoubles, std::clamp(begin - at, 0, kCount)),
                                 hn::FirstN(kDoubles, std::min(end - at, kCount)));
  return hn::IfThenElseZero(wanted, hn::Load(kDoubles, column + at));
}

/// Takes `factors` times some rows of `column` off each of a few consecutive columns.
template <int kColumns>
HWY_INLINE void eliminate(const double* column, int begin, int end, const double* factors, double* targets,
                          ptrdiff_t stride) {
  hn::Vec<decltype(kDoubles)> broadcast[kColumns];
#pragma GCC unroll 8
  for (int i = 0; i < kColumns; ++i) broadcast[i] = hn::Set(kDoubles, factors[i * stride]);
  for (int at = begin / kCount * kCount; at < end; at += kCount) {
    const auto part = rows_of(column, at, begin, end);
#pragma GCC unroll 8
    for (int i = 0; i < kColumns; ++i) {
      double* target = targets + i * stride + at;
      hn::Store(hn::NegMulAdd(broadcast[i], part, hn::Load(kDoubles, target)), kDoubles, target);
    }
  }
}

}  // namespace

/// The diagonal ends as the pivots' reciprocals.
void factorise_columns(double* columns, std::span<int> pivots) {
  constexpr int kAbreast = 8;
  const auto size = static_cast<int>(pivots.size());
  const ptrdiff_t stride = padded(size);
  for (int k = 0; k < size; ++k) {
    double* column = columns + k * stride;
    pivots[k] = k;
    double largest = std::abs(column[k]);
    for (int row = k + 1; row < size; ++row) {
      if (std::abs(column[row]) > largest) [[unlikely]]
        largest = std::abs(column[pivots[k] = row]);
    }
    for (int j = 0; pivots[k] != k && j < size; ++j)
      std::swap(columns[j * stride + k], columns[j * stride + pivots[k]]);
    const double reciprocal = 1 / column[k];
    for (int row = k + 1; row < size; ++row) column[row] *= reciprocal;
    column[k] = reciprocal;
    double* later = column + stride;
    for (; later + kAbreast * stride <= columns + size * stride; later += kAbreast * stride)
      eliminate<kAbreast>(column, k + 1, size, later + k, later, stride);
    for (; later < columns + size * stride; later += stride)
      eliminate<1>(column, k + 1, size, later + k, later, stride);
  }
}

void substitute(const double* columns, int size, double* vector) {
  const ptrdiff_t stride = padded(size);
  for (int k = 0; k < size; ++k) eliminate<1>(columns + k * stride, k + 1, size, vector + k, vector, 0);
  for (int k = size - 1; k >= 0; --k) {
    const double solved = vector[k] * columns[k * stride + k];
    eliminate<1>(columns + k * stride, 0, k, &solved, vector, 0);
  }
  for (int k = 0; k < size; ++k) vector[k] *= columns[k * stride + k];
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(factorise_columns);
HWY_EXPORT(substitute);

LuFactors::LuFactors(Aligned<double> columns, int size) : columns_(std::move(columns)), pivots_(size) {
  HWY_DYNAMIC_DISPATCH(factorise_columns)(columns_.data(), pivots_);
}

void LuFactors::solve(std::span<double> vector) const {
  const auto size = static_cast<int>(vector.size());
  Aligned<double> aligned(padded(size));
  std::ranges::copy(vector, aligned.begin());
  for (int k = 0; k < size; ++k) std::swap(aligned[k], aligned[pivots_[k]]);
  HWY_DYNAMIC_DISPATCH(substitute)(columns_.data(), size, aligned.data());
  std::copy_n(aligned.begin(), size, vector.begin());
}

}  // namespace reclab
#endif
