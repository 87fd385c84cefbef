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

/// Named as LibTorch names it.
inline double where(bool condition, double if_so, double if_not) { return condition ? if_so : if_not; }

/// The steps through one stretch of wall time: for one sequence in doubles, or for a batch in a tensor.
template <class Real>
class StepControl {
 public:
  /// The first step is a share of the stretch. Without a tolerance, every step is.
  StepControl(const Real& duration, const Real& steps, double tolerance)
      : left_(duration), step_(duration / steps), shortest_(duration / kMostSteps), tolerance_(tolerance) {}

  /// 0 at the end.
  [[nodiscard]] Real step() const { return where(left_ < 1.001 * step_, left_, step_); }

  /// Takes step(), which had this error, unless that is too large. Returns whether it was.
  auto rejects(const Real& error) {
    using std::clamp, std::isnan, std::pow;
    const Real tried = step();
    auto rejected = (error > tolerance_) & (step_ > shortest_);
    left_ = where(rejected, left_, left_ - tried);
    if (tolerance_ == 0) return rejected;
    const Real next = tried * clamp(0.9 * pow(tolerance_ / error, 1.0 / 3), 0.2, 5.0);
    // An error that is not a number ends the stretch, and shows in the result.
    step_ = where(isnan(error), left_, where(next < shortest_, shortest_, next));
    return rejected;
  }

 private:
  static constexpr int kMostSteps = 200;
  Real left_;
  Real step_;
  Real shortest_;
  double tolerance_;
};

}  // namespace reclab::stieltjes
