#pragma once

#include "core/numerics/aligned.h"
#include "core/numerics/dense.h"
#include "core/sequence/network.h"

namespace reclab::sequence {

/// How the kernels lay out a row of columns: each part is padded with zeros to whole vectors.
inline int padded_width(const Columns& columns) { return columns.parts * padded(columns.units); }
inline int position(const Columns& columns, int index) {
  return index / columns.units * padded(columns.units) + index % columns.units;
}
/// Up to the last column that is not padding.
inline int used_width(const Columns& columns) { return position(columns, columns.size() - 1) + 1; }

/// A network's weights as the kernels read them. The kernels' gradient has the layout of `values`.
class Packed {
 public:
  /// Offsets into `values`.
  struct Place {
    int matrix = 0;  ///< [source, target]. `transposed` has [target, source] at the same offset.
    int bias = 0;    ///< Or a cell's coefficients.
  };

  /// `network` must outlive it.
  Packed(const Network& network, std::span<const float> weights);

  /// From the kernels' gradient to that of the flat weights.
  void unpack(std::span<const float> packed_gradient, std::span<float> gradient) const;

  const Network& network;
  std::vector<Place> places;  ///< For each stage.
  AlignedFloats values;
  AlignedFloats transposed;
  std::vector<float> forcing;  ///< [2, step]: of the first layer, and then zeros for the others.

 private:
  void pack_matrix(size_t index, std::span<const float> weights);
  void pack_coefficients(size_t index, std::span<const float> weights);

  std::vector<std::vector<float>> orthogonal_;  ///< For each stage: its Cayley transform, if it has one.
  std::vector<std::vector<float>> coefficient_slopes_;  ///< For each stage, as make_coefficients gives them.
};

}  // namespace reclab::sequence
