#pragma once

#include <span>
#include <vector>

#include "core/numerics/aligned.h"

namespace reclab {

/// LU factors with partial pivoting, of a matrix small enough to lie in cache. Eigen's would be held to the
/// instruction set that every x86 has, and Newton's method does little else.
class LuFactors {
 public:
  /// `columns` has padded(size) numbers for each column, which end in zeros.
  LuFactors(Aligned<double> columns, int size);

  /// In place. With a singular matrix the solution is not finite.
  void solve(std::span<double> vector) const;

 private:
  Aligned<double> columns_;
  std::vector<int> pivots_;
};

}  // namespace reclab
