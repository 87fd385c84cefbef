#pragma once

#include <span>
#include <vector>

// W = (I + A)⁻¹(I − A), which is orthogonal for any skew-symmetric A. `skew` is the part of A above its
// diagonal, and all matrices are row-major.
namespace reclab {

constexpr int skew_entries(int side) { return side * (side - 1) / 2; }

std::vector<float> cayley(std::span<const float> skew, int side);

/// The gradient at `skew`, given `flow` at `orthogonal` = cayley(skew).
std::vector<float> cayley_adjoint(std::span<const float> orthogonal, std::span<const float> flow, int side);

}  // namespace reclab
