#include "core/numerics/lu.h"

#include <gtest/gtest.h>

#include <cmath>

#include "core/numerics/dense.h"
#include "core/numerics/random.h"
#include "tests/support/vector_targets.h"

namespace reclab {
namespace {

TEST(LuFactors, SolveSystemsThatNeedPivoting) {
  testing::on_every_target([] {
    for (const int size : {2, 7, 16, 33, 70}) {
      Random random(RandomKey(size, "matrix"));
      Aligned<double> columns(static_cast<size_t>(padded(size)) * size);
      std::vector<double> wanted(size);
      std::vector<double> given(size);
      for (int column = 0; column < size; ++column) {
        wanted[column] = random.normal();
        for (int row = 0; row < size; ++row) {
          const double entry = columns[column * padded(size) + row] = row == column ? 0 : random.normal();
          given[row] += entry * wanted[column];
        }
      }
      LuFactors(columns, size).solve(given);
      for (int row = 0; row < size; ++row) EXPECT_NEAR(given[row], wanted[row], 1e-9) << size;
    }
  });
}

TEST(LuFactors, GiveNoFiniteSolutionForASingularMatrix) {
  Aligned<double> columns(size_t{2} * padded(2));
  columns[0] = columns[1] = columns[padded(2)] = columns[padded(2) + 1] = 1;
  std::vector<double> given{1, 2};
  LuFactors(columns, 2).solve(given);
  EXPECT_FALSE(std::isfinite(given[1]));
}

}  // namespace
}  // namespace reclab
