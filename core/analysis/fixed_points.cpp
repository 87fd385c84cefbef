#include "core/analysis/fixed_points.h"

#include <Eigen/Cholesky>

#include "core/analysis/modes.h"
#include "core/numerics/thread_pool.h"
#include "core/text/text.h"

namespace reclab {
namespace {

using Vector = Dynamics::Vector;

constexpr double kSlow = 3e-3;
constexpr double kSamePoint = 0.02;

Eigen::VectorXd difference(const Vector& a, const Vector& b) {
  return (Eigen::VectorXf::Map(a.data(), std::ssize(a)) - Eigen::VectorXf::Map(b.data(), std::ssize(b)))
      .cast<double>();
}

double root_mean_square(const Eigen::VectorXd& values) { return values.norm() / std::sqrt(values.size()); }

FixedPoint measured(const Dynamics& dynamics, int t, Vector state) {
  const double speed = root_mean_square(difference(dynamics.step(state, t), state));
  return {std::move(state), speed};
}

FixedPoint slowest_near(const Dynamics& dynamics, int t, const Vector& start, const std::stop_token& stop) {
  const auto size = static_cast<int>(start.size());
  FixedPoint best = measured(dynamics, t, start);
  double caution = 1e-2;
  for (int round = 0; round < 60 && best.speed > 2e-7 && caution < 1e3; ++round) {
    yield_to(stop);
    Eigen::MatrixXd slope =
        Eigen::MatrixXd::Map(jacobian_block(dynamics, best.state, t, 0, size).entries.data(), size, size);
    slope.diagonal().array() -= 1;
    const Eigen::MatrixXd normal = slope.transpose() * slope;
    const Eigen::VectorXd gradient = slope.transpose() * difference(dynamics.step(best.state, t), best.state);
    for (; caution < 1e3; caution *= 5) {
      const Eigen::VectorXd move =
          (normal + caution * Eigen::MatrixXd::Identity(size, size)).llt().solve(gradient);
      Vector moved = best.state;
      for (int i = 0; i < size; ++i) moved[i] -= static_cast<float>(move[i]);
      FixedPoint tried = measured(dynamics, t, std::move(moved));
      if (!(tried.speed < best.speed)) continue;
      // A least speed that is not 0 is neared ever more slowly.
      caution = tried.speed > 0.9999 * best.speed ? INFINITY : std::max(1e-10, caution / 10);
      best = std::move(tried);
      break;
    }
  }
  return best;
}

FixedPoint settled_from(const Dynamics& dynamics, int t, const Vector& start, const std::stop_token& stop) {
  FixedPoint point = measured(dynamics, t, start);
  for (int round = 0; round < 300 && point.speed > 2e-7; ++round) {
    yield_to(stop);
    point = measured(dynamics, t, dynamics.step(point.state, t));
  }
  return point;
}

}  // namespace

std::vector<FixedPoint> find_fixed_points(const Dynamics& dynamics, int t, const std::vector<Vector>& starts,
                                          const std::stop_token& stop) {
  std::vector<FixedPoint> reached(starts.size());
  parallel_for(std::ssize(starts), [&](int64_t index) {
    reached[index] = (std::ssize(starts[index]) <= Jacobian::kLargestDense ? slowest_near : settled_from)(
        dynamics, t, starts[index], stop);
  });
  std::erase_if(reached, [](const FixedPoint& point) { return !(point.speed < kSlow); });
  std::ranges::stable_sort(reached, {}, &FixedPoint::speed);
  std::vector<FixedPoint> distinct;
  for (FixedPoint& point : reached) {
    const auto is_near = [&](const FixedPoint& other) {
      return root_mean_square(difference(other.state, point.state)) < kSamePoint;
    };
    if (std::ranges::any_of(distinct, is_near)) continue;
    const Jacobian jacobian(dynamics, point.state, t);
    const Spectrum values =
        jacobian.dense() ? eigenvalues(*jacobian.dense()) : Modes(jacobian, stop).values();
    point.spectral_radius = spectral_radius(values);
    point.unstable_modes =
        static_cast<int>(std::ranges::count_if(values, [](Phasor value) { return std::abs(value) > 1; }));
    distinct.push_back(std::move(point));
  }
  return distinct;
}

}  // namespace reclab
