#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "core/figure/figure.h"

namespace reclab {

/// The level at which a study rejects.
constexpr double kSignificance = 0.05;
/// The exact test looks at every pattern of signs, which bounds the number of pairs.
constexpr int kMostPairs = 36;

/// What one run scored.
struct Score {
  double value = NAN;
  bool diverged = false;  ///< Also true of any value that is not finite.
};

/// A mean with its 95% Student-t interval. What cannot be computed is NaN.
struct Estimate {
  double mean = NAN;
  Range interval{NAN, NAN};
};

Estimate estimate_mean(std::span<const double> values);

struct PairedTest {
  int pairs = 0;
  Estimate difference;    ///< Candidate minus baseline.
  double relative = NAN;  ///< The mean difference over the size of the baseline's mean.
  int wins = 0;           ///< The candidate's.
  int losses = 0;
  bool candidate_ahead = false;  ///< The side that the sign-flip test leans to.
  double p = NAN;                ///< Exact, two-sided, by flipping signs.
};

/// A run that diverged loses its pair, by the widest margin of any pair; two of them tie. The difference
/// takes the values as they are.
PairedTest paired_test(std::span<const Score> candidate, std::span<const Score> baseline,
                       bool higher_is_better);

/// The share of all patterns of signs whose sum is at least as far from zero as the one observed.
double sign_flip_p(std::span<const double> differences);
inline double smallest_p(int64_t pairs) { return std::min(1.0, std::ldexp(2.0, -static_cast<int>(pairs))); }

/// Holm's step-down adjustment, in the order given.
std::vector<double> holm_adjusted(const std::vector<double>& p);

}  // namespace reclab
