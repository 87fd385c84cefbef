#pragma once

#include <complex>
#include <cstdint>
#include <functional>
#include <map>
#include <numeric>
#include <string>
#include <variant>
#include <vector>

namespace reclab {

using Shape = std::vector<int64_t>;

inline int64_t element_count(const Shape& shape) {
  return std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies<>());
}

/// A labelled row-major array, as a run file stores it.
struct Array {
  Shape shape;
  std::vector<std::string> axes;  ///< One name for each dimension.
  std::variant<std::vector<float>, std::vector<int32_t>, std::vector<std::complex<float>>,
               std::vector<double>>
      values;
  std::string unit;

  template <class Element>
  [[nodiscard]] const std::vector<Element>& as() const {
    return std::get<std::vector<Element>>(values);
  }
  bool operator==(const Array&) const = default;
};

/// Arrays by their path in a run file, such as "frames/field".
using Arrays = std::map<std::string, Array>;

/// Null unless there is such an array of that type.
template <class Element>
const std::vector<Element>* values_at(const Arrays& arrays, const std::string& path) {
  const auto found = arrays.find(path);
  return found == arrays.end() ? nullptr : std::get_if<std::vector<Element>>(&found->second.values);
}

/// One named part of a flat vector of weights.
struct WeightBlock {
  std::string name;
  Shape shape;
  std::vector<std::string> axes;
  float pace = 1;  ///< Its learning rate, as a multiple of the run's.
};

/// The parts of a flat vector of weights, which follow each other without gaps.
using WeightLayout = std::vector<WeightBlock>;

inline int64_t weight_count(const WeightLayout& layout) {
  int64_t count = 0;
  for (const WeightBlock& block : layout) count += element_count(block.shape);
  return count;
}

}  // namespace reclab
