#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace reclab {

/// The value below which `share` of them lie. NaN counts as the largest, and is given as infinity.
inline double quantile(std::vector<float> values, double share) {
  std::ranges::replace_if(
      values, [](float value) { return std::isnan(value); }, std::numeric_limits<float>::infinity());
  const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

}  // namespace reclab
