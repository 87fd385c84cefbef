#pragma once

#include <cmath>
#include <numbers>

namespace reclab::oscillator {

constexpr double kTurn = 2 * std::numbers::pi;

/// Times a pair's turns by where x rises through zero.
class TurnCounter {
 public:
  void watch(float x, int step) {
    if (previous_ < 0 && x >= 0) {
      last_ = step - double{x} / (x - previous_);
      if (crossings_++ == 0) first_ = last_;
    }
    previous_ = x;
  }

  /// NaN before two whole turns.
  [[nodiscard]] double steps_per_turn() const {
    return crossings_ < 3 ? std::nan("") : (last_ - first_) / (crossings_ - 1);
  }

 private:
  float previous_ = 0;
  int crossings_ = 0;
  double first_ = 0;
  double last_ = 0;
};

}  // namespace reclab::oscillator
