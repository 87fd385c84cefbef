#pragma once

#include <cstddef>
#include <span>

namespace reclab {

/// Rows of dense operands are padded to a multiple of this, which is whole vectors on every target.
constexpr int kRowPadding = 16;
constexpr int padded(int count) { return (count + kRowPadding - 1) / kRowPadding * kRowPadding; }

/// A wide matrix may lie in panels, one after the other, each as wide as the kernel's tiles. The kernel then
/// reads it in order, which the hardware foresees.
struct Panels {
  /// For the vector target in use.
  static Panels of(int rows, int columns);

  /// Where an entry lies in a matrix of `columns` padded columns.
  [[nodiscard]] ptrdiff_t place(ptrdiff_t columns, int row, int column) const {
    if (size == 0) return row * columns + column;
    return (column >> width_bits) * size + (row << width_bits) + (column & ((1 << width_bits) - 1));
  }

  int size = 0;  ///< Of one panel, or 0 for plain rows.
  int width_bits = 0;
};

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
  Panels right_panels;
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
