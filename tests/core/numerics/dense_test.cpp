#include "core/numerics/dense.h"

#include <gtest/gtest.h>

#include "core/numerics/random.h"
#include "tests/support/vector_targets.h"

namespace reclab {
namespace {

/// Small whole numbers, whose sums of products floats hold exactly.
std::vector<float> whole_numbers(int count, const char* purpose) {
  Random random(RandomKey(count, purpose));
  std::vector<float> values(count);
  for (float& value : values) value = static_cast<float>(random.below(9) - 4);
  return values;
}

void expect_exact_sum(int rows, int depth, int columns, const Panels& panels) {
  const std::vector<float> left = whole_numbers(rows * depth, "left");
  const std::vector<float> right = whole_numbers(depth * columns, "right");
  std::vector<float> out = whole_numbers(rows * columns, "start");
  std::vector<float> expected = out;
  std::vector<float> laid_out(panels.place(columns, depth - 1, columns - 1) + 1);
  for (int k = 0; k < depth; ++k) {
    for (int column = 0; column < columns; ++column) {
      laid_out[panels.place(columns, k, column)] = right[k * columns + column];
      for (int row = 0; row < rows; ++row)
        expected[row * columns + column] += left[row * depth + k] * right[k * columns + column];
    }
  }
  multiply(
      Product{rows, depth, columns, left.data(), depth, 1, laid_out.data(), panels, out.data(), out.data()});
  EXPECT_TRUE(out == expected) << rows << " by " << depth << " by " << columns;
}

TEST(Dense, AddsTheProductOfAnyShapeInRowsOrInPanels) {
  testing::on_every_target([] {
    for (const int rows : {1, 7, 131}) {
      for (const int depth : {1, 64, 65}) {
        for (const int columns : {16, 112, 304}) {
          expect_exact_sum(rows, depth, columns, {});
          expect_exact_sum(rows, depth, columns, Panels::of(depth, columns));
        }
      }
    }
  });
}

}  // namespace
}  // namespace reclab
