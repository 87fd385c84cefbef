#pragma once

#include <cstddef>
#include <span>

namespace reclab {

/// Rows of dense operands are padded to a multiple of this, which is whole vectors on every target.
constexpr int kRowPadding = 16;
constexpr int padded(int count) { return (count + kRowPadding - 1) / kRowPadding * kRowPadding; }

/// A wide matrix may lie in panels of so many columns, one after the other. The kernel then reads it in
/// order, which the hardware foresees.
constexpr int kPanel = 64;

/// Where an entry lies in a matrix of `columns` padded columns, whose panels are `panel_size` apart, or 0.
constexpr ptrdiff_t place_in(ptrdiff_t columns, ptrdiff_t panel_size, int row, int column) {
  return panel_size == 0 ? row * columns + column
                         : column / kPanel * panel_size + row * kPanel + column % kPanel;
}

/// out = start + left·right. `right`, `out`, `start` and `gate` have rows of `columns` numbers, a padded
/// count. `left` is read one number at a time, so its strides may also transpose it.
template <class Scalar>
struct ProductOf {
  int rows = 0;
  int depth = 0;
  int columns = 0;
  const Scalar* left = nullptr;
  ptrdiff_t left_row_stride = 0;
  ptrdiff_t left_depth_stride = 1;
  const Scalar* right = nullptr;
  ptrdiff_t right_panel_size = 0;
  Scalar* out = nullptr;
  const Scalar* start = nullptr;  ///< Null for zero. It may be `out`.
  bool start_is_one_row = false;
  bool rectified = false;        ///< Negative results become 0.
  const Scalar* gate = nullptr;  ///< If set, a result becomes 0 unless its gate is positive.
};
using Product = ProductOf<float>;

/// For small operands that lie in cache, where a BLAS call would cost more than its arithmetic.
void multiply(const Product& product);
/// Plain loops, for checking gradients.
void multiply(const ProductOf<double>& product);

/// e^x in place, for a padded count of values.
void exponentiate(std::span<float> values);
void exponentiate(std::span<double> values);

}  // namespace reclab
