#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

// The explicit baselines' methods.
namespace reclab::stieltjes {

/// One stage of a Runge–Kutta method in which each stage starts from the one before it alone.
struct Stage {
  double ahead;   ///< The next stage is at z + ahead·h·k.
  double weight;  ///< Of h·k in the step,
  double error;   ///< and in its estimated error.
};

constexpr std::array<Stage, 1> kEuler{{{0, 1, 0}}};
/// Ralston's third-order method, with the midpoint rule for its error.
constexpr std::array<Stage, 3> kRalston{
    {{0.5, 2.0 / 9, 2.0 / 9}, {0.75, 1.0 / 3, -2.0 / 3}, {0, 4.0 / 9, 4.0 / 9}}};

/// The steps through one stretch of wall time, for one sequence.
class StepControl {
 public:
  /// The first step is a share of the stretch. Without a tolerance, every step is.
  StepControl(double duration, int steps, double tolerance)
      : left_(duration), step_(duration / steps), shortest_(duration / kMostSteps), tolerance_(tolerance) {}

  /// 0 at the end.
  [[nodiscard]] double step() const { return left_ < 1.001 * step_ ? left_ : step_; }

  /// Whether step(), which had this error, is taken.
  bool take(double error) {
    const double tried = step();
    const bool taken = !(error > tolerance_) || step_ <= shortest_;
    if (taken) left_ -= tried;
    // An error that is not a number ends the stretch, and shows in the result.
    if (tolerance_ > 0)
      step_ = std::isnan(error)
                  ? left_
                  : std::max(shortest_, tried * std::clamp(0.9 * std::cbrt(tolerance_ / error), 0.2, 5.0));
    return taken;
  }

 private:
  static constexpr int kMostSteps = 200;
  double left_;
  double step_;
  double shortest_;
  double tolerance_;
};

}  // namespace reclab::stieltjes
