#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <set>

#include "core/numerics/vector_target.h"

namespace reclab::testing {

template <class Check>
void on_every_target(const Check& check) {
  std::set<std::string> seen;
  const std::vector<int64_t> targets = hwy::SupportedAndGeneratedTargets();
  for (const int64_t target : targets) {
    hwy::SetSupportedTargetsForTest(target);
    SCOPED_TRACE(vector_target());
    seen.insert(vector_target());
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
  EXPECT_EQ(seen.size(), targets.size());
}

}  // namespace reclab::testing
