#pragma once

#include <array>
#include <vector>

#include "core/oscillator/cell.h"

// What an integrator does depends on h only through hω and hμ.
namespace reclab::oscillator {

inline constexpr std::array<Integrator, 4> kIntegrators{Integrator::Euler, Integrator::Rk2, Integrator::Rk4,
                                                        Integrator::SymplecticEuler};

Text integrator_title(Integrator integrator);

/// The factor by which one step stretches a pure rotation's radius in the long run, at each hω.
std::vector<double> rotation_growth(Cell cell, Integrator integrator, const std::vector<double>& angles);

/// The hω up to which a pure rotation does not grow, to within 0.001, or 0 if it grows already at 0.1. Below
/// that, RK2's growth is lost in rounding.
double rotation_limit(const Cell& cell, Integrator integrator);

/// Where a pair that starts on its cycle ends up, as [hμ, hω]: the root mean square of its radius over the
/// cycle's, or NaN if it diverges.
std::vector<double> settled_radii(Cell cell, Integrator integrator, const std::vector<double>& gains,
                                  const std::vector<double>& angles);

}  // namespace reclab::oscillator
