#include "core/numerics/dense.h"

#include <algorithm>
#include <bit>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/dense.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {
namespace {

/// Calls visit(i, j) for every entry of a tile, unrolled so that the tile can stay in registers.
template <int kRows, int kVectors, class Visit>
HWY_INLINE void for_each_entry(const Visit& visit) {
#pragma GCC unroll 8
  for (int i = 0; i < kRows; ++i) {
#pragma GCC unroll 8
    for (int j = 0; j < kVectors; ++j) visit(i, j);
  }
}

// AVX-512 has the registers for sixteen sums, and the others for eight.
constexpr int kSums = Lanes::kCount == 16 ? 16 : 8;
constexpr int kPanel = std::max(kRowPadding, kSums / 4 * Lanes::kCount);
constexpr ptrdiff_t kCachedFloats = 1 << 15;

/// A few columns of `right`.
struct Band {
  int column;
  const float* values;
  ptrdiff_t stride;
  ptrdiff_t panel_step = 0;  ///< From one panel's width of columns to the next, in a band that is wider.
};

template <int kRows, int kVectors>
HWY_INLINE void multiply_tile(const Product& product, int row, const Band& band) {
  const int column = band.column;
  const ptrdiff_t columns = product.columns;
  Lanes sums[kRows][kVectors];
  if (product.start == nullptr) {
    for_each_entry<kRows, kVectors>([&](int i, int j) HWY_ATTR { sums[i][j] = 0.0F; });
  } else {
    const ptrdiff_t stride = product.start_is_one_row ? 0 : columns;
    const float* start = product.start + row * stride + column;
    for_each_entry<kRows, kVectors>(
        [&](int i, int j) HWY_ATTR { sums[i][j] = Lanes::load(start + i * stride + j * Lanes::kCount); });
  }
  // The rows of a wide gradient are pages apart, which the hardware does not look across.
  if (product.start == product.out && product.rows * columns > kCachedFloats) {
    for_each_entry<kRows, kVectors>([&](int i, int j) HWY_ATTR {
      __builtin_prefetch(product.out + (row + kRows + i) * columns + column + j * Lanes::kCount, 1);
    });
  }
  const float* left = product.left + row * product.left_row_stride;
  const float* right = band.values;
  for (int k = 0; k < product.depth; ++k, left += product.left_depth_stride, right += band.stride) {
    for_each_entry<kRows, kVectors>([&](int i, int j) HWY_ATTR {
      const float* entries =
          right + j * Lanes::kCount / kPanel * band.panel_step + j * Lanes::kCount % kPanel;
      sums[i][j] = sums[i][j] + left[i * product.left_row_stride] * Lanes::load(entries);
    });
  }
  const auto at = [&](int i, int j) { return (row + i) * columns + column + j * Lanes::kCount; };
  if (product.rectified)
    for_each_entry<kRows, kVectors>([&](int i, int j) HWY_ATTR { sums[i][j] = relu(sums[i][j]); });
  if (product.gate != nullptr) {
    for_each_entry<kRows, kVectors>([&](int i, int j) HWY_ATTR {
      sums[i][j] = zero_unless(0.0F < Lanes::load(product.gate + at(i, j)), sums[i][j]);
    });
  }
  for_each_entry<kRows, kVectors>([&](int i, int j) HWY_ATTR { sums[i][j].store(product.out + at(i, j)); });
}

/// Goes down a band of columns, so that its part of `right` stays in the first-level cache.
template <int kRows, int kVectors>
HWY_INLINE void multiply_band(const Product& product, int row, const Band& band) {
  for (; row + kRows <= product.rows; row += kRows) multiply_tile<kRows, kVectors>(product, row, band);
  if constexpr (kRows > 1) multiply_band<kRows / 2, kVectors>(product, row, band);
}

template <int kVectors>
HWY_INLINE void multiply_from(const Product& product, int column) {
  constexpr int kWidth = kVectors * Lanes::kCount;
  // Rows that lie pages apart share one set of the cache, so a band that is read many times is gathered
  // first.
  constexpr int kMostGathered = 64;
  const bool gathers = product.right_panels.size == 0 && product.columns >= 256 && product.rows >= 64 &&
                       product.depth <= kMostGathered;
  alignas(64) float gathered[kMostGathered * kWidth];
  for (; column + kWidth <= product.columns; column += kWidth) {
    Band band{column, product.right + product.right_panels.place(product.columns, 0, column),
              product.right_panels.place(product.columns, 1, 0)};
    for (int k = 0; gathers && k < product.depth; ++k)
      std::copy_n(band.values + k * band.stride, kWidth, gathered + k * kWidth);
    if (gathers) band = {column, gathered, kWidth};
    multiply_band<std::min(8, kSums / kVectors), kVectors>(product, 0, band);
  }
  if constexpr (kWidth > kRowPadding) multiply_from<kVectors / 2>(product, column);
}

/// One row alone has too few sums in a panel to keep the core busy, so it takes several. Returns the columns
/// done.
HWY_INLINE int multiply_one_row(const Product& product) {
  constexpr int kVectors = 8;
  constexpr int kWidth = kVectors * Lanes::kCount;
  const auto place = [&](int row, int column) {
    return product.right_panels.place(product.columns, row, column);
  };
  int column = 0;
  for (; kWidth >= kPanel && column + kWidth <= product.columns; column += kWidth)
    multiply_tile<1, kVectors>(product, 0,
                               {column, product.right + place(0, column), place(1, 0), place(0, kPanel)});
  return column;
}

}  // namespace

HWY_FLATTEN void multiply_tiles(const Product& given) {
  // A copy, so that the compiler knows that no store changes it.
  const Product product = given;
  multiply_from<kSums / 4>(product, product.rows == 1 ? multiply_one_row(product) : 0);
}

int panel_width() { return kPanel; }

void exponentiate_vectors(std::span<float> values) {
  for (size_t i = 0; i < values.size(); i += Lanes::kCount) exp(Lanes::load(&values[i])).store(&values[i]);
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(multiply_tiles);
HWY_EXPORT(exponentiate_vectors);
HWY_EXPORT(panel_width);

Panels Panels::of(int rows, int columns) {
  const int width = HWY_DYNAMIC_DISPATCH(panel_width)();
  return columns > width ? Panels{rows * width, std::countr_zero(static_cast<unsigned>(width))} : Panels();
}

void multiply(const Product& product) { HWY_DYNAMIC_DISPATCH(multiply_tiles)(product); }
void exponentiate(std::span<float> values) { HWY_DYNAMIC_DISPATCH(exponentiate_vectors)(values); }

void multiply(const ProductOf<double>& product) {
  for (int row = 0; row < product.rows; ++row) {
    for (int column = 0; column < product.columns; ++column) {
      const int at = row * product.columns + column;
      double sum = product.start == nullptr ? 0 : product.start[product.start_is_one_row ? column : at];
      for (int k = 0; k < product.depth; ++k)
        sum += product.left[row * product.left_row_stride + k * product.left_depth_stride] *
               product.right[product.right_panels.place(product.columns, k, column)];
      const bool closed =
          (product.rectified && sum < 0) || (product.gate != nullptr && product.gate[at] <= 0);
      product.out[at] = closed ? 0 : sum;
    }
  }
}

void exponentiate(std::span<double> values) {
  for (double& value : values) value = std::exp(value);
}

}  // namespace reclab
#endif
