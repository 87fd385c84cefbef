#include "core/forecast/periodogram.h"
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <unsupported/Eigen/FFT>

namespace reclab::forecast {

// Welch's method, with a Hann window. Differences take a trend out, which would otherwise leak into every
// bin.
void keep_periodogram(const Recording& recording, const Scaling& scaling, Kept& kept) {
  constexpr int kBins = 1024;
  constexpr int kMostSegments = 64;
  std::vector<Rows> segments;
  for (const Rows piece : recording.pieces_of(recording.split(Split::Training))) {
    const int32_t length = std::min(piece.count() - 1, kBins);
    for (int32_t begin = piece.begin + 1; length > 2 && begin + length <= piece.end; begin += length / 2)
      segments.push_back({begin, begin + length});
  }
  Eigen::FFT<double> transform;
  std::vector<double> power(kBins);
  std::vector<std::complex<double>> bins;
  double weight = 0;
  for (size_t index = 0; index < segments.size(); index += 1 + segments.size() / kMostSegments) {
    const auto [begin, end] = segments[index];
    for (const int32_t channel : scaling.targets) {
      const auto rise = [&](int32_t from, int32_t to) {
        return (recording.row(to)[channel] - recording.row(from)[channel]) * scaling.change_gain[channel];
      };
      const double slope = rise(begin - 1, end - 1) / (end - begin);
      std::vector<double> tapered(size_t{2} * kBins);
      for (int32_t row = begin; row < end; ++row) {
        const double taper = std::pow(std::sin(std::numbers::pi * (row - begin + 0.5) / (end - begin)), 2);
        tapered[row - begin] = taper * (rise(row - 1, row) - slope);
        weight += taper * taper;
      }
      transform.fwd(bins, tapered);
      for (int bin = 0; bin < kBins; ++bin) power[bin] += std::norm(bins[bin + 1]);
    }
  }
  for (double& value : power) value /= std::max(weight, 1.0);
  kept.arrays["spectrum/power"] = {{kBins}, {"frequency"}, std::move(power)};
}

double Periodogram::frequency(size_t bin) const {
  return std::numbers::pi * static_cast<double>(bin + 1) / static_cast<double>(of_changes.size());
}

double Periodogram::power(size_t bin) const {
  return of_changes[bin] / std::pow(2 * std::sin(frequency(bin) / 2), 2);
}

std::vector<double> Periodogram::quantiles(int count, int window) const {
  // Halfway between the changes, in which noise rules, and the values, in which the slowest drift does.
  std::vector<double> sums(of_changes.size());
  for (size_t bin = 0; bin < sums.size(); ++bin)
    sums[bin] = (of_changes[bin] + 1e-12) / std::max(frequency(bin), std::numbers::pi / window);
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  std::vector<double> frequencies;
  for (int i = count; !sums.empty() && i-- > 0;)
    frequencies.push_back(
        frequency(std::ranges::lower_bound(sums, sums.back() * (i + 0.5) / count) - sums.begin()));
  return frequencies;
}

}  // namespace reclab::forecast
