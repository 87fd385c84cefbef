#pragma once

#include <complex>
#include <vector>
#include "core/config/settings.h"

namespace reclab::photonic {

/// A material's factor on the field, as a Chebyshev series in x = slope·s + offset, where s = 1/(1 +
/// |z|²/knee) and x is held within ±1. A series needs no table look-up, so it is one formula on vectors,
/// tensors and dual numbers.
struct ResponseSeries {
  /// Empty for settings that have not been bound to a table.
  static ResponseSeries kept_in(const Settings& settings);

  float knee = 1;
  float slope = 0;
  float offset = 0;
  std::vector<std::complex<float>> terms;

  bool operator==(const ResponseSeries&) const = default;
};

/// For System::bind. It reads response.table, unless a trained run already keeps what it held.
Settings bind_response(Settings settings, Binding binding);

}  // namespace reclab::photonic
