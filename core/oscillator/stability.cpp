#include "core/oscillator/stability.h"

#include <algorithm>

#include "core/oscillator/ensemble.h"
#include "core/oscillator/entrainment.h"

namespace reclab::oscillator {

Text integrator_title(Integrator integrator) {
  return std::array{TR("Euler"), TR("RK2"), TR("RK4"), TR("symplectic")}.at(static_cast<size_t>(integrator));
}

std::vector<double> rotation_growth(Cell cell, Integrator integrator, const std::vector<double>& angles) {
  cell.integrator = integrator;
  cell.h = 1;
  Ensemble rotations(cell);
  for (const double angle : angles) rotations.add({static_cast<float>(angle), 0, 1}, {});
  std::vector<double> growth;
  for (const SquareMatrix& step : rotations.jacobians()) growth.push_back(spectral_radius(eigenvalues(step)));
  return growth;
}

double rotation_limit(const Cell& cell, Integrator integrator) {
  constexpr double kRounding = 2e-6;
  const std::vector<double> angles = evenly_spaced(0.1, 4, 3901);
  const std::vector<double> growth = rotation_growth(cell, integrator, angles);
  const auto stable =
      std::ranges::find_if(growth, [](double factor) { return factor > 1 + kRounding; }) - growth.begin();
  return stable > 0 ? angles[stable - 1] : 0;
}

std::vector<double> settled_radii(Cell cell, Integrator integrator, const std::vector<double>& gains,
                                  const std::vector<double>& angles) {
  constexpr int kSettlingSteps = 800;
  constexpr int kMeasuredSteps = 400;
  cell.integrator = integrator;
  cell.h = 1;
  const double cycle = cycle_radius(cell, Pair());
  Ensemble ensemble(cell);
  for (const double gain : gains) {
    for (const double angle : angles)
      ensemble.add({static_cast<float>(angle), static_cast<float>(gain), 1}, on_circle(cycle, 0));
  }
  for (int step = 0; step < kSettlingSteps; ++step) ensemble.step();
  std::vector<double> radii(ensemble.size());
  for (int step = 0; step < kMeasuredSteps; ++step) {
    ensemble.step();
    for (int i = 0; i < ensemble.size(); ++i) {
      const auto [x, y] = ensemble.state(i);
      radii[i] += x * x + y * y;
    }
  }
  for (int i = 0; i < ensemble.size(); ++i)
    radii[i] = has_diverged(ensemble.state(i)) ? std::nan("") : std::sqrt(radii[i] / kMeasuredSteps) / cycle;
  return radii;
}

}  // namespace reclab::oscillator
