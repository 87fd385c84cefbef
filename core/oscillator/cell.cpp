#include "core/oscillator/cell.h"

#include <cmath>

#include "core/oscillator/parameters.h"

namespace reclab::oscillator {

Cell::Cell(const Settings& settings)
    : integrator(settings.choice<Integrator>(kIntegrator)),
      damping(settings.choice<Damping>(kDamping)),
      h(static_cast<float>(settings.real(kStep))),
      omega(static_cast<float>(settings.real(kOmega))),
      spread(static_cast<float>(settings.real(kSpread))),
      mu(static_cast<float>(settings.real(kMu))),
      radius(static_cast<float>(settings.real(kRadius))),
      start(static_cast<float>(settings.real(kStart))),
      drive_amplitude(static_cast<float>(settings.real(kDriveAmplitude))),
      drive_frequency(static_cast<float>(settings.real(kDriveFrequency))),
      learns_omega(settings.flag(kLearnsOmega)),
      learns_mu(settings.flag(kLearnsMu)),
      learns_radius(settings.flag(kLearnsRadius)) {}

float Cell::frequency(int pair, int pairs) const {
  return omega * std::pow(spread, -static_cast<float>(pair) / static_cast<float>(std::max(1, pairs - 1)));
}

float Cell::forcing(int step) const {
  return static_cast<float>(drive_amplitude * std::sin((step + 0.5) * h * drive_frequency));
}

double turn_for_omega(const Cell& cell, double omega) {
  return cell.integrator == Integrator::SymplecticEuler ? 2 * std::asin(cell.h * omega / 2) : cell.h * omega;
}

double omega_for_turn(const Cell& cell, double turn) {
  return (cell.integrator == Integrator::SymplecticEuler ? 2 * std::sin(turn / 2) : turn) / cell.h;
}

}  // namespace reclab::oscillator
