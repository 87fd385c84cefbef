#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/numerics/cancellation.h"
#include "core/numerics/device.h"
#include "core/training/run.h"

namespace reclab {

/// One point of a training curve.
struct Reading {
  std::string name;
  std::string unit;
  double value = 0;
};

struct Readings {
  double loss = 0;
  std::string loss_unit;
  std::vector<Reading> others;
};

/// Told the share of the work that is done. Returns false to cancel it.
using Monitor = std::function<bool(double share_done)>;

inline std::vector<std::string> names_of(const Metrics& metrics) {
  std::vector<std::string> names;
  for (const auto& [name, value] : metrics) names.push_back(name);
  return names;
}

/// A system with its data, as the trainer sees it. Every result is a function of the arguments and the
/// run's seed alone.
class Model {
 public:
  virtual ~Model() = default;
  [[nodiscard]] virtual int64_t training_samples() const = 0;
  /// The metrics that `evaluate` will give.
  virtual std::vector<std::string> metric_names(const Settings& settings) = 0;
  /// The loss on the batch of `step`, with its gradient written to `gradient` unless that is empty.
  virtual Readings differentiate(std::span<const float> weights, const Settings& settings, int64_t step,
                                 std::span<float> gradient) = 0;
  /// A quick measurement on the validation split.
  virtual Readings validate(std::span<const float> weights, const Settings& settings) = 0;
  /// The final measurement, on the test split.
  virtual Evaluation evaluate(std::span<const float> weights, const Settings& settings,
                              const Monitor& monitor) = 0;
};

}  // namespace reclab
