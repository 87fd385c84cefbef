#include "core/oscillator/ensemble.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/oscillator/ensemble.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "core/oscillator/cell-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {
namespace {

using PairColumns = oscillator::Ensemble::Columns;

/// The field of the pairs from `at` on, with each constant made into a number by `lift`.
template <class Method, oscillator::Damping kDamping, class Lift>
HWY_INLINE auto field_at(const OscillatorCell<Method, kDamping>& /*cell*/, const PairColumns& pairs,
                         size_t at, const Lift& lift) {
  return VanDerPol<decltype(lift(nullptr)), kDamping>{lift(&pairs.omega[at]),
                                                      lift(&pairs.mu[at]),
                                                      lift(&pairs.loss[at]),
                                                      {lift(&pairs.x_drive[at]), lift(&pairs.y_drive[at])}};
}

HWY_INLINE Planar<Lanes> state_at(const PairColumns& pairs, size_t at) {
  return {Lanes::load(&pairs.x[at]), Lanes::load(&pairs.y[at])};
}

HWY_INLINE Dual constant(const float* from) { return {Lanes::load(from), 0.0F}; }

}  // namespace

HWY_FLATTEN void step_pairs(const oscillator::Cell& constants, PairColumns& pairs) {
  with_oscillator(constants, [&](auto cell) HWY_ATTR {
    for (size_t at = 0; at < pairs.x.size(); at += Lanes::kCount) {
      const Planar<Lanes> next =
          cell.method.step(field_at(cell, pairs, at, Lanes::load), state_at(pairs, at));
      next.x.store(&pairs.x[at]);
      next.y.store(&pairs.y[at]);
    }
  });
}

HWY_FLATTEN void pair_velocities(const oscillator::Cell& constants, const PairColumns& pairs, float* x,
                                 float* y) {
  with_oscillator(constants, [&](auto cell) HWY_ATTR {
    for (size_t at = 0; at < pairs.x.size(); at += Lanes::kCount) {
      const Planar<Lanes> velocity = field_at(cell, pairs, at, Lanes::load).velocity(state_at(pairs, at));
      velocity.x.store(x + at);
      velocity.y.store(y + at);
    }
  });
}

HWY_FLATTEN void push_pairs_forward(const oscillator::Cell& constants, const PairColumns& pairs, Point nudge,
                                    float* x, float* y) {
  with_oscillator(constants, [&](auto cell) HWY_ATTR {
    for (size_t at = 0; at < pairs.x.size(); at += Lanes::kCount) {
      const Planar<Lanes> z = state_at(pairs, at);
      const Planar<Dual> next =
          cell.method.step(field_at(cell, pairs, at, constant), Planar<Dual>{{z.x, nudge.x}, {z.y, nudge.y}});
      next.x.slope.store(x + at);
      next.y.slope.store(y + at);
    }
  });
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(step_pairs);
HWY_EXPORT(pair_velocities);
HWY_EXPORT(push_pairs_forward);

namespace oscillator {

void Ensemble::add(const Pair& pair, Point state) {
  constexpr size_t kWidestVector = 16;
  const auto append = [this](std::vector<float>& column, float value) {
    column.resize((size_ / kWidestVector + 1) * kWidestVector);
    column[size_] = value;
  };
  append(columns_.x, state.x);
  append(columns_.y, state.y);
  append(columns_.omega, pair.omega);
  append(columns_.mu, pair.mu);
  append(columns_.loss, pair.mu / (pair.radius * pair.radius));
  append(columns_.x_drive, 0);
  append(columns_.y_drive, 0);
  ++size_;
}

void Ensemble::step() { HWY_DYNAMIC_DISPATCH(step_pairs)(cell_, columns_); }

void Ensemble::step_forced(int step) {
  std::ranges::fill(y_drives(), cell_.forcing(step));
  this->step();
}

std::vector<Point> Ensemble::velocities() const {
  std::vector<float> x(columns_.x.size());
  std::vector<float> y(x.size());
  HWY_DYNAMIC_DISPATCH(pair_velocities)(cell_, columns_, x.data(), y.data());
  std::vector<Point> velocities(size_);
  for (int i = 0; i < size_; ++i) velocities[i] = {x[i], y[i]};
  return velocities;
}

std::vector<SquareMatrix> Ensemble::jacobians() const {
  std::vector<SquareMatrix> jacobians(size_, SquareMatrix{2});
  std::vector<float> x(columns_.x.size());
  std::vector<float> y(x.size());
  for (const Point nudge : {Point{1, 0}, Point{0, 1}}) {
    HWY_DYNAMIC_DISPATCH(push_pairs_forward)(cell_, columns_, nudge, x.data(), y.data());
    for (int i = 0; i < size_; ++i) jacobians[i].entries.insert(jacobians[i].entries.end(), {x[i], y[i]});
  }
  return jacobians;
}

std::vector<std::vector<Point>> paths_from(const Cell& cell, const Pair& pair, std::span<const Point> starts,
                                           int steps) {
  Ensemble ensemble(cell);
  std::vector<std::vector<Point>> paths;
  for (const Point start : starts) {
    ensemble.add(pair, start);
    paths.push_back({start});
  }
  for (int step = 0; step < steps; ++step) {
    ensemble.step_forced(step);
    for (int i = 0; i < ensemble.size(); ++i) paths[i].push_back(ensemble.state(i));
  }
  return paths;
}

}  // namespace oscillator
}  // namespace reclab
#endif
