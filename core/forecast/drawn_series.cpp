#include "core/forecast/drawn_series.h"
#include <fmt/format.h>
#include <complex>
#include "core/data/regimes.h"

namespace reclab::forecast {

std::string drawn_series() {
  constexpr int kRows = 6000;
  const RandomKey key(0, "drawn series");
  Random random(key.with(0));
  const std::vector<int32_t> rhythms = draw_regimes(2, kRows, key.with(1));
  std::string text = "time,signal,rhythm\n";
  std::complex<double> state = 1;
  for (int row = 0; row < kRows; ++row) {
    state = std::polar(std::pow(std::abs(state), 0.9), std::arg(state) + (rhythms[row] == 0 ? 0.3 : 0.9)) +
            0.04 * random.normal();
    const std::string value =
        random.uniform() < 0.005F ? "" : fmt::format("{:.4f}", state.real() + 0.002 * row);
    text += fmt::format("{},{},{}\n", row, value, rhythms[row] == 0 ? "slow" : "fast");
  }
  return text;
}

}  // namespace reclab::forecast
