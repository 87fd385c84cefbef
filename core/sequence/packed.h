#pragma once

#include "core/sequence/network.h"

namespace reclab::sequence {

/// A network's weights as the kernels read them.
class Packed {
 public:
  struct PackedStage {
    PackedLinear<float> map;
    int coefficient_gradient_at = 0;
    AlignedFloats coefficients;             ///< Of a cell.
    std::vector<float> coefficient_slopes;  ///< As make_coefficients gives them.
    std::vector<float> orthogonal;          ///< Its Cayley transform, if it has one.
  };

  /// `network` must outlive it.
  Packed(const Network& network, std::span<const float> weights);

  /// From the kernels' gradient to that of the flat weights.
  void unpack(std::span<const float> packed_gradient, std::span<float> gradient) const;

  const Network& network;
  std::vector<PackedStage> stages;
  int gradient_size = 0;
  std::vector<float> forcing;  ///< [2, step]: of the first layer, and then zeros for the others.

 private:
  void pack_coefficients(const Stage& stage, std::span<const float> weights, PackedStage& packed) const;
};

}  // namespace reclab::sequence
