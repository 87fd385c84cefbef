#pragma once

#include <exception>
#include <stop_token>

namespace reclab {

/// Thrown out of work that was asked to stop.
struct Cancelled : std::exception {};

inline void yield_to(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Cancelled();
}

}  // namespace reclab
