#include "core/eigenmodes/point.h"

#include "core/numerics/thread_pool.h"

namespace reclab::eigenmodes {

Passage::Passage(Host host, Split split, int sample)
    : host(std::move(host)),
      split(split),
      sample(sample),
      dynamics(this->host.dynamics(split, sample)),
      states(trajectory_of(*dynamics, dynamics->steps())) {}

OperatingPoint::OperatingPoint(std::shared_ptr<const Passage> passage, int t, const std::stop_token& stop)
    : passage(std::move(passage)),
      t(this->passage->input_step(t)),
      jacobian(dynamics(), state(), this->t),
      modes(jacobian, stop),
      readout(readout_slopes(dynamics(), this->passage->states[this->t + 1])) {}

Phasors OperatingPoint::seen(const Phasors& vector) const {
  Phasors outputs;
  for (const Vector& row : readout) {
    outputs.push_back(std::inner_product(row.begin(), row.end(), vector.begin(), Phasor(), std::plus(),
                                         [](double slope, Phasor entry) { return slope * entry; }));
  }
  return outputs;
}

Mode OperatingPoint::visible_mode(int index) const {
  Mode mode = modes.mode(index);
  double squares = 0;
  for (const Vector& row : readout) squares += std::inner_product(row.begin(), row.end(), row.begin(), 0.0);
  if (length_of(seen(mode.right)) > 1e-6 * std::sqrt(squares)) return mode;
  throw InputError(
      TR("The output does not see mode %1, so no actuator can move it through that mode.").arg(index));
}

int OperatingPoint::leading_index() const {
  Text first_reason;
  for (int index = 0; index < std::min<int>(80, std::ssize(modes.values())); ++index) {
    try {
      static_cast<void>(visible_mode(index));
      return index;
    } catch (const InputError& error) {
      if (index == 0) first_reason = error.message();
    }
  }
  throw InputError(first_reason);
}

// Central differences are exact for a linear readout and for an intensity.
std::vector<Vector> readout_slopes(const Dynamics& dynamics, Vector state) {
  constexpr float kNudge = 1.0F / 64;
  std::vector<Vector> rows(dynamics.readout(state).size(), Vector(state.size()));
  for (size_t i = 0; i < state.size(); ++i) {
    const float held = state[i];
    state[i] = held + kNudge;
    const Vector above = dynamics.readout(state);
    state[i] = held - kNudge;
    const Vector below = dynamics.readout(state);
    state[i] = held;
    for (size_t row = 0; row < rows.size(); ++row) rows[row][i] = (above[row] - below[row]) / (2 * kNudge);
  }
  return rows;
}

std::vector<std::unique_ptr<OperatingPoint>> typical_points(const Host& host, Split split, int count) {
  std::vector<std::unique_ptr<OperatingPoint>> points(count);
  std::vector<Text> reasons(count);
  parallel_for(count, [&](int sample) {
    yield_to(host.stop);
    const auto passage = std::make_shared<const Passage>(host, split, sample);
    try {
      auto point = std::make_unique<OperatingPoint>(
          passage, passage->dynamics->steps() * (4 + sample % 5) / 16, host.stop);
      static_cast<void>(point->leading_index());
      points[sample] = std::move(point);
    } catch (const InputError& error) {
      reasons[sample] = error.message();
    }
  });
  std::erase(points, nullptr);
  if (points.empty()) throw InputError(reasons.back());
  return points;
}

}  // namespace reclab::eigenmodes
