#pragma once

#include <string>

namespace reclab::forecast {

/// A CSV file to try a forecast on without one's own: a noisy oscillation on a trend, which changes between a
/// slow and a fast rhythm, with those as labels and with a few gaps.
std::string drawn_series();

}  // namespace reclab::forecast
