#pragma once

#include "core/training/system.h"

// Random linear systems x′ = A·x and y = C·x, for which the theory is exact.
namespace reclab::eigenmodes {

constexpr int kLinearSteps = 50;

/// Each sample is another Gaussian system.
std::unique_ptr<Dynamics> make_linear_system(const Specimen& specimen);

/// Steady gains through the leading mode, against its modulus.
struct ResolventSweep {
  std::vector<double> moduli;
  std::vector<std::vector<double>> gains;  ///< [score][modulus].
};

struct Host;
ResolventSweep sweep_modulus(Host host, Split split, int sample, std::vector<double> moduli);

/// The slope of log gain against −log(1 − |λ|).
double resolvent_slope(const std::vector<double>& moduli, const std::vector<double>& gains);

Metrics measure_linear_systems(const Host& host);

}  // namespace reclab::eigenmodes
