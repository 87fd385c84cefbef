#pragma once

#include <chrono>
#include <string>

#include "core/text/text.h"

namespace reclab {

/// A line on stderr, which is for everything but the result.
void tell(const Text& message);
void complain(const Text& message);

/// A bar with the time left, drawn only when stderr is a terminal, and wiped at the end.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { wipe(); }

  static bool is_shown();

  /// A new `activity` starts the clock again.
  void show(const Text& activity, double share_done, const Text& detail = {});
  /// For work that makes its own estimate of the time.
  void draw(const Text& activity, double share_done, const Text& detail);
  void wipe();

 private:
  Text activity_;
  std::chrono::steady_clock::time_point began_;
  double share_at_start_ = 0;
};

}  // namespace reclab
