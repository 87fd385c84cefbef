#pragma once

#include "core/forecast/parameters.h"
#include "core/sequence/batch.h"

namespace reclab::forecast {

/// The linear baseline: least squares from the latest row's features and the changes before it, to the same
/// scaled targets as a model has.
class Autoregression {
 public:
  /// Akaike's criterion on `windows` chooses how many changes, up to the whole window.
  Autoregression(const Sizes& sizes, const sequence::Batch& windows);
  Autoregression(const Kept& kept, const Sizes& sizes);

  void keep(Kept& kept) const;
  void answer(const Sequence& sequence, float* outputs) const;

 private:
  Sizes sizes_;
  std::vector<double> matrix_;  ///< [regressor, output].
};

}  // namespace reclab::forecast
