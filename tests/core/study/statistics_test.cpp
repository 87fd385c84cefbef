#include "core/study/statistics.h"

#include <gmock/gmock.h>

namespace reclab {
namespace {

std::vector<Score> finished(const std::vector<double>& values) {
  std::vector<Score> scores;
  scores.reserve(values.size());
  for (const double value : values) scores.push_back({value});
  return scores;
}

TEST(Statistics, GiveTheKnownValuesOfThePendulumComparison) {
  const auto idea =
      finished({0.0002170, 0.0001709, 0.0004196, 0.0006575, 0.0003262, 0.0005628, 0.0001599, 0.0000798});
  const auto rnn =
      finished({0.0004327, 0.0009103, 0.0018180, 0.0015056, 0.0003418, 0.0005398, 0.0003553, 0.0003285});
  const PairedTest test = paired_test(idea, rnn, false);
  EXPECT_EQ(test.p, 6.0 / 256);
  EXPECT_NEAR(test.difference.mean, -0.00045479, 5e-9);
  EXPECT_NEAR(test.relative, -0.5838, 5e-5);
  EXPECT_EQ(test.wins, 7);
  EXPECT_TRUE(test.candidate_ahead);
  EXPECT_NEAR((test.difference.interval.high - test.difference.interval.low) / 2 / 0.000779, 0.531, 5e-4);

  const PairedTest reversed = paired_test(idea, rnn, true);
  EXPECT_EQ(reversed.wins, 1);
  EXPECT_EQ(reversed.p, test.p);
  EXPECT_FALSE(reversed.candidate_ahead);
}

TEST(Statistics, SignFlipsAgreeWithCountingEveryPattern) {
  // In tenths, which gives many sums that are equal but for rounding.
  const std::vector<int> tenths{1, 2, -3, 7, 0, 3, -1, 4, 2, -2, 6};
  std::vector<double> differences;
  int observed = 0;
  for (const int next : tenths) {
    differences.push_back(0.1 * next);
    observed += next;
    int as_far = 0;
    for (unsigned signs = 0; signs < 1U << differences.size(); ++signs) {
      int sum = 0;
      for (size_t i = 0; i < differences.size(); ++i) sum += (signs >> i & 1U) != 0 ? tenths[i] : -tenths[i];
      as_far += std::abs(sum) >= std::abs(observed) ? 1 : 0;
    }
    EXPECT_EQ(sign_flip_p(differences), std::ldexp(as_far, -static_cast<int>(differences.size())));
  }
  EXPECT_EQ(sign_flip_p(std::vector(kMostPairs, 0.3)), smallest_p(kMostPairs));
}

TEST(Statistics, ADivergedRunLosesItsPairWhateverItScored) {
  auto candidate = finished({1, 1, 1, 1});
  auto baseline = finished({2, 2, 2, 2});
  candidate[0] = {0, true};
  PairedTest test = paired_test(candidate, baseline, false);
  EXPECT_EQ(std::tuple(test.pairs, test.wins, test.losses), std::tuple(4, 3, 1));
  EXPECT_EQ(test.p, 10.0 / 16);
  EXPECT_EQ(test.difference.mean, -1.25);

  baseline[0] = {NAN, true};
  test = paired_test(candidate, baseline, false);
  EXPECT_EQ(std::tuple(test.pairs, test.wins, test.losses), std::tuple(4, 3, 0));
  EXPECT_EQ(test.p, 0.25);
  EXPECT_TRUE(std::isnan(test.difference.mean));
}

TEST(Statistics, OnePairHasNoIntervalAndEqualArmsNoEvidence) {
  const PairedTest single = paired_test(finished({1}), finished({3}), false);
  EXPECT_EQ(single.difference.mean, -2);
  EXPECT_TRUE(std::isnan(single.difference.interval.low));
  EXPECT_EQ(single.p, 1);
  const PairedTest equal = paired_test(finished({1, 2, 3}), finished({1, 2, 3}), true);
  EXPECT_EQ(std::tuple(equal.wins, equal.losses, equal.p), std::tuple(0, 0, 1.0));
}

TEST(Statistics, HolmStepsDownAndNeverReordersOrPassesOne) {
  EXPECT_THAT(holm_adjusted({0.04, 0.01, 0.03, 0.005}),
              testing::Pointwise(testing::DoubleEq(), {0.06, 0.03, 0.06, 0.02}));
  EXPECT_THAT(holm_adjusted({0.6, 0.7}), testing::Each(1));
}

}  // namespace
}  // namespace reclab
