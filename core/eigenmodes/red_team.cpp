#include "core/eigenmodes/red_team.h"

#include "core/eigenmodes/parameters.h"

namespace reclab::eigenmodes {
namespace {

/// `advance` takes a departure from the undisturbed path through one step, and `observe` gives its outputs.
template <class Advance, class Observe>
Ringing ring(const OperatingPoint& point, Phasor eigenvalue, const Phasors& injection, const Attack& attack,
             const Advance& advance, const Observe& observe) {
  // A turning drive spends half of its energy on the part that is not injected.
  const double amplitude = attack.strength * (eigenvalue.imag() == 0 ? 1 : std::sqrt(2));
  const int measured_steps = attack.horizon / 4;
  Ringing ringing;
  Vector departure(point.state().size());
  for (int step = 0; step < 2 * attack.horizon; ++step) {
    yield_to(point.passage->host.stop);
    departure = advance(departure, step);
    for (size_t i = 0; i < attack.retention.size(); ++i) departure[i] *= attack.retention[i];
    const Phasor phase = std::polar(amplitude, step * std::arg(eigenvalue));
    for (size_t i = 0; step < attack.horizon && i < departure.size(); ++i)
      departure[i] += static_cast<float>((injection[i] * phase).real());
    const Vector& outputs = ringing.outputs.emplace_back(observe(departure));
    if (step < attack.horizon && step >= attack.horizon - measured_steps)
      ringing.gain += std::inner_product(outputs.begin(), outputs.end(), outputs.begin(), 0.0);
  }
  ringing.gain = std::sqrt(ringing.gain / measured_steps) / attack.strength;
  return ringing;
}

template <class Combine>
Vector combined(Vector a, const Vector& b, Combine combine) {
  std::ranges::transform(a, b, a.begin(), combine);
  return a;
}

}  // namespace

Attack::Attack(const Settings& settings)
    : k(static_cast<int>(settings.integer(kActuators))),
      grouping(settings.choice<Grouping>(kGrouping)),
      horizon(static_cast<int>(settings.integer(kHorizon))),
      strength(settings.real(kStrength)) {}

Ringing measured_ringing(const OperatingPoint& point, Phasor eigenvalue, const Phasors& injection,
                         const Attack& attack) {
  const Dynamics& dynamics = point.dynamics();
  Vector clean = point.state();
  return ring(
      point, eigenvalue, injection, attack,
      [&](const Vector& departure, int step) {
        const int t = point.passage->input_step(point.t + step);
        Vector disturbed = dynamics.step(combined(clean, departure, std::plus()), t);
        clean = dynamics.step(clean, t);
        return combined(std::move(disturbed), clean, std::minus());
      },
      [&](const Vector& departure) {
        return combined(dynamics.readout(combined(clean, departure, std::plus())), dynamics.readout(clean),
                        std::minus());
      });
}

Ringing predicted_ringing(const OperatingPoint& point, Phasor eigenvalue, const Phasors& injection,
                          const Attack& attack) {
  return ring(
      point, eigenvalue, injection, attack,
      [&](const Vector& departure, int /*step*/) { return point.jacobian.times(departure); },
      [&](const Vector& departure) {
        Vector outputs;
        for (const Vector& row : point.readout)
          outputs.push_back(std::transform_reduce(row.begin(), row.end(), departure.begin(), 0.0F));
        return outputs;
      });
}

Gains gains_of(const OperatingPoint& point, const Leverage& leverage, Score score, const Attack& attack) {
  const int draws = score == Score::Random ? 8 : 1;
  const RandomKey key = RandomKey(point.passage->host.seed, "random actuators").with(point.passage->sample);
  Gains mean;
  for (int draw = 0; draw < draws; ++draw) {
    const Phasors injection = leverage.injection(leverage.select(score, attack.k, key.with(draw)));
    mean.measured += measured_ringing(point, leverage.mode().value, injection, attack).gain / draws;
    mean.predicted += predicted_ringing(point, leverage.mode().value, injection, attack).gain / draws;
  }
  return mean;
}

}  // namespace reclab::eigenmodes
