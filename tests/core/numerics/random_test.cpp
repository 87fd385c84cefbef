#include "core/numerics/random.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

// Statistical bounds are five standard errors wide, and the seeds are fixed.
namespace reclab {
namespace {

constexpr int kDraws = 100'001;

std::vector<float> normals(RandomKey key) {
  Random random(key);
  std::vector<float> values(kDraws);
  for (float& value : values) value = random.normal();
  return values;
}

std::vector<float> noise(RandomKey key, size_t count = kDraws) {
  std::vector<float> values(count);
  add_gaussian_noise(key, 1, values);
  return values;
}

void expect_uncorrelated(std::span<const float> a, std::span<const float> b) {
  const auto count = static_cast<double>(b.size());
  EXPECT_NEAR(std::inner_product(b.begin(), b.end(), a.begin(), 0.0) / count, 0, 5 / std::sqrt(count));
}

void expect_standard_normal(const std::vector<float>& values) {
  const auto count = static_cast<double>(values.size());
  const auto moment = [&](int power) {
    double sum = 0;
    for (const float value : values) sum += std::pow(value, power);
    return sum / count;
  };
  EXPECT_NEAR(moment(1), 0, 5 * std::sqrt(1 / count));
  EXPECT_NEAR(moment(2), 1, 5 * std::sqrt(2 / count));
  EXPECT_NEAR(moment(3), 0, 5 * std::sqrt(15 / count));
  EXPECT_NEAR(moment(4), 3, 5 * std::sqrt(96 / count));
  for (const int lag : {1, 2, 64, 128}) expect_uncorrelated(values, std::span(values).subspan(lag));
}

TEST(Random, StreamsDependOnTheirKeyAlone) {
  const RandomKey key(1, "noise");
  for (const auto& draw : {+normals, +[](RandomKey stream) { return noise(stream); }}) {
    const std::vector<float> first = draw(key.with(2).with(3));
    for (const RandomKey other :
         {key, key.with(2), key.with(3).with(2), key.with(2).with(4), RandomKey(2, "noise").with(2).with(3),
          RandomKey(1, "order").with(2).with(3)}) {
      expect_uncorrelated(first, draw(other));
    }
    EXPECT_EQ(first, draw(RandomKey(1, "noise").with(2).with(3)));
  }
}

TEST(Random, NeighbouringKeysDoNotCollide) {
  std::set<uint64_t> keys;
  for (int seed = 0; seed < 100; ++seed) {
    for (int step = 0; step < 100; ++step) keys.insert(RandomKey(seed, "noise").with(step).bits());
  }
  EXPECT_EQ(keys.size(), 10'000);
}

TEST(Random, UniformFillsItsHalfOpenRange) {
  Random random(RandomKey(0, "uniform"));
  // Far from zero, floats are coarse enough for a sum to round up to the bound.
  for (const float low : {-2.0F, 16'000.0F}) {
    double sum = 0;
    for (int i = 0; i < kDraws; ++i) {
      const float value = random.uniform(low, low + 1);
      ASSERT_TRUE(value >= low && value < low + 1) << value;
      sum += value;
    }
    EXPECT_NEAR(sum / kDraws, low + 0.5, 5 / std::sqrt(12.0 * kDraws));
  }
}

TEST(Random, BelowFavoursNoValue) {
  Random random(RandomKey(0, "below"));
  std::vector<int> counts(7);
  for (int i = 0; i < 70'000; ++i) ++counts.at(random.below(7));
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 500);
  EXPECT_EQ(random.below(1), 0);
}

TEST(Random, NormalHasItsMoments) { expect_standard_normal(normals(RandomKey(0, "normal"))); }

TEST(Random, PermutationHoldsEachIndexOnce) {
  for (const int count : {0, 1, 1001}) {
    std::vector<int32_t> order = permutation(RandomKey(0, "order"), count);
    EXPECT_EQ(order, permutation(RandomKey(0, "order"), count));
    std::ranges::sort(order);
    std::vector<int32_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    EXPECT_EQ(order, indices);
  }
}

TEST(Random, PermutationFavoursNoOrder) {
  std::map<std::vector<int32_t>, int> counts;
  for (int epoch = 0; epoch < 60'000; ++epoch) ++counts[permutation(RandomKey(0, "order").with(epoch), 3)];
  EXPECT_EQ(counts.size(), 6);
  for (const auto& entry : counts) EXPECT_NEAR(entry.second, 10'000, 500);
}

TEST(GaussianNoise, HasItsMomentsOnEveryVectorTarget) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    for (const int length : {1, 7, 129, kDraws}) {
      std::vector<float> values;
      for (int piece = 0; std::ssize(values) < kDraws / 10; ++piece) {
        const std::vector<float> drawn = noise(RandomKey(length, "noise").with(piece), length);
        values.insert(values.end(), drawn.begin(), drawn.end());
      }
      expect_standard_normal(values);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(GaussianNoise, AddsScaledDrawsToExactlyItsSpan) {
  const RandomKey key(0, "noise");
  const std::vector<float> draws = noise(key);
  for (const size_t length : {0, 1, 63, 127, 128, 129, 391}) {
    std::vector<float> values(length + 2, 10);
    add_gaussian_noise(key, 0.5F, std::span(values).subspan(1, length));
    EXPECT_EQ(values.front(), 10);
    EXPECT_EQ(values.back(), 10);
    for (size_t i = 0; i < length; ++i) ASSERT_EQ(values[i + 1], 10 + 0.5F * draws[i]) << length;
  }
}

}  // namespace
}  // namespace reclab
