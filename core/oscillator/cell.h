#pragma once

#include "core/config/settings.h"

namespace reclab::oscillator {

enum class Integrator { Euler, Rk2, Rk4, SymplecticEuler };

/// What the damping measures the amplitude by.
enum class Damping {
  Circular,  ///< μ(1 − (x² + y²)/R²), whose limit cycle is the circle of radius R.
  Textbook,  ///< μ(1 − x²/R²), which gives relaxation oscillations.
};

/// The constants of a Van der Pol cell, before anything is learned.
struct Cell {
  Cell() = default;
  explicit Cell(const Settings& settings);

  /// The frequency of one of `pairs` pairs: evenly spaced in log from `omega` down to omega / spread.
  [[nodiscard]] float frequency(int pair, int pairs) const;
  /// The sinusoidal drive on ẏ, at the middle of a step. Steps count from 0.
  [[nodiscard]] float forcing(int step) const;

  Integrator integrator;
  Damping damping;
  float h;
  float omega;
  float spread;
  float mu;
  float radius;
  float start;  ///< Every pair of a network begins at (start, 0).
  float drive_amplitude;
  float drive_frequency;
  bool learns_omega;
  bool learns_mu;
  bool learns_radius;
};

/// The angle through which an undamped pair turns in a step, and back. Symplectic Euler runs fast.
double turn_for_omega(const Cell& cell, double omega);
double omega_for_turn(const Cell& cell, double turn);

/// One pair's constants, with what has been learned.
struct Pair {
  float omega = 1;
  float mu = 1;
  float radius = 1;
};

}  // namespace reclab::oscillator
