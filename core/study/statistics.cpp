#include "core/study/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <numeric>

namespace reclab {
namespace {

/// The sum under every pattern of signs, sorted.
std::vector<double> signed_sums(std::span<const double> terms) {
  std::vector<double> sums{0};
  for (const double term : terms) {
    const size_t count = sums.size();
    sums.resize(2 * count);
    for (size_t i = 0; i < count; ++i) {
      sums[count + i] = sums[i] + term;
      sums[i] -= term;
    }
  }
  std::ranges::sort(sums);
  return sums;
}

/// By how much the candidate is better in each pair.
std::vector<double> advantages(std::span<const Score> candidate, std::span<const Score> baseline,
                               bool higher_is_better) {
  std::vector<double> margins(candidate.size());
  double widest = 0;
  for (size_t i = 0; i < margins.size(); ++i) {
    if (candidate[i].diverged || baseline[i].diverged) continue;
    margins[i] = (candidate[i].value - baseline[i].value) * (higher_is_better ? 1 : -1);
    widest = std::max(widest, std::abs(margins[i]));
  }
  if (widest == 0) widest = 1;
  for (size_t i = 0; i < margins.size(); ++i) {
    if (candidate[i].diverged != baseline[i].diverged) margins[i] = candidate[i].diverged ? -widest : widest;
  }
  return margins;
}

}  // namespace

Estimate estimate_mean(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  if (!std::isfinite(mean)) return {};
  if (values.size() < 2) return {mean};
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const double half_width = quantile(boost::math::students_t(count - 1), 1 - kSignificance / 2) *
                            std::sqrt(squares / (count - 1) / count);
  return {mean, {mean - half_width, mean + half_width}};
}

// Each half's sums are listed and then matched, which takes 2^(n/2) steps in place of 2^n.
double sign_flip_p(std::span<const double> differences) {
  double size = 0;
  for (const double difference : differences) size += std::abs(difference);
  // Sums that are equal but for rounding count as equal.
  const double observed =
      std::abs(std::accumulate(differences.begin(), differences.end(), 0.0)) - 1e-12 * size;
  if (observed <= 0) return 1;
  const size_t half = differences.size() / 2;
  const std::vector<double> second = signed_sums(differences.subspan(half));
  int64_t as_high = 0;
  for (const double first : signed_sums(differences.first(half)))
    as_high += second.end() - std::ranges::lower_bound(second, observed - first);
  return std::ldexp(2.0 * static_cast<double>(as_high), -static_cast<int>(differences.size()));
}

PairedTest paired_test(std::span<const Score> candidate, std::span<const Score> baseline,
                       bool higher_is_better) {
  PairedTest test{static_cast<int>(candidate.size())};
  if (candidate.empty()) return test;
  std::vector<double> differences;
  double baseline_mean = 0;
  for (size_t i = 0; i < candidate.size(); ++i) {
    differences.push_back(candidate[i].value - baseline[i].value);
    baseline_mean += baseline[i].value / test.pairs;
  }
  test.difference = estimate_mean(differences);
  test.relative = test.difference.mean / std::abs(baseline_mean);
  const std::vector<double> margins = advantages(candidate, baseline, higher_is_better);
  test.wins = static_cast<int>(std::ranges::count_if(margins, [](double margin) { return margin > 0; }));
  test.losses = static_cast<int>(std::ranges::count_if(margins, [](double margin) { return margin < 0; }));
  test.candidate_ahead = std::accumulate(margins.begin(), margins.end(), 0.0) > 0;
  test.p = sign_flip_p(margins);
  return test;
}

std::vector<double> holm_adjusted(const std::vector<double>& p) {
  std::vector<size_t> order(p.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t i) { return p[i]; });
  std::vector<double> adjusted(p.size());
  double highest = 0;
  for (size_t rank = 0; rank < order.size(); ++rank) {
    highest = std::max(highest, static_cast<double>(p.size() - rank) * p[order[rank]]);
    adjusted[order[rank]] = std::min(1.0, highest);
  }
  return adjusted;
}

}  // namespace reclab
