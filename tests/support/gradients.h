#pragma once

#include <gtest/gtest.h>

#include "tests/support/machines.h"

namespace reclab::testing {

/// Block by block, so that a large one cannot hide a small one.
template <class Values>
void expect_same_gradient(const WeightLayout& layout, const Values& actual, const Values& expected,
                          double tolerance) {
  size_t begin = 0;
  for (const WeightBlock& block : layout) {
    const size_t count = element_count(block.shape);
    EXPECT_LT(
        relative_error(std::span(actual).subspan(begin, count), std::span(expected).subspan(begin, count)),
        tolerance)
        << block.name;
    begin += count;
  }
}

}  // namespace reclab::testing
