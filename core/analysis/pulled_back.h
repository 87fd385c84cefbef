#pragma once

#include <numeric>

#include "core/analysis/dynamics.h"
#include "core/figure/memo.h"

namespace reclab {

/// For a small model that has an adjoint and no tangent: J is made row by row, and kept for the latest state.
class PulledBack : public Dynamics {
 public:
  [[nodiscard]] Vector push_forward(const Vector& state, int t, const Vector& v) const final {
    const auto rows = jacobians_.get({state, t}, [&] {
      std::vector<Vector> all(state.size(), Vector(state.size()));
      for (size_t row = 0; row < all.size(); ++row) {
        all[row][row] = 1;
        all[row] = pull_back(state, t, all[row]);
      }
      return all;
    });
    Vector image;
    for (const Vector& row : *rows)
      image.push_back(std::transform_reduce(row.begin(), row.end(), v.begin(), 0.0F));
    return image;
  }

 private:
  mutable Memo<std::pair<Vector, int>, std::vector<Vector>> jacobians_;
};

}  // namespace reclab
