#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "core/training/run.h"

// Compares runs, with weights and metrics bit for bit.
namespace reclab::testing {

inline std::vector<uint32_t> bits_of(const std::vector<float>& values) {
  std::vector<uint32_t> bits(values.size());
  std::ranges::transform(values, bits.begin(), std::bit_cast<uint32_t, float>);
  return bits;
}

inline void expect_same(const Checkpoint& a, const Checkpoint& b) {
  EXPECT_EQ(a.step, b.step);
  EXPECT_TRUE(a.settings == b.settings);
  for (const auto part : {&Checkpoint::weights, &Checkpoint::first_moment, &Checkpoint::second_moment}) {
    EXPECT_EQ(bits_of(a.*part), bits_of(b.*part));
  }
}

inline void expect_same(const Evaluation& a, const Evaluation& b) {
  EXPECT_TRUE(a.settings == b.settings);
  EXPECT_TRUE(a.arrays == b.arrays);
  ASSERT_EQ(a.metrics.size(), b.metrics.size());
  for (const auto& [name, value] : a.metrics) {
    EXPECT_EQ(std::bit_cast<uint64_t>(value), std::bit_cast<uint64_t>(b.metrics.at(name))) << name;
  }
}

inline void expect_same(const Run& a, const Run& b) {
  const auto facts = [](const Run& run) {
    return std::tuple(run.id, run.parent, run.fork_step, run.seed, run.status, run.device, run.kernel,
                      run.train_seconds, to_toml(run.experiment));
  };
  EXPECT_EQ(facts(a), facts(b));
  EXPECT_TRUE(a.journal == b.journal);
  EXPECT_TRUE(a.history == b.history);
  EXPECT_TRUE(a.validation == b.validation);
  expect_same(*a.latest, *b.latest);
  ASSERT_EQ(a.earlier.size(), b.earlier.size());
  for (size_t i = 0; i < a.earlier.size(); ++i) expect_same(*a.earlier[i], *b.earlier[i]);
  ASSERT_EQ(a.evaluation == nullptr, b.evaluation == nullptr);
  if (a.evaluation) expect_same(*a.evaluation, *b.evaluation);
}

}  // namespace reclab::testing
