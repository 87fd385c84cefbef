#include "core/oscillator/stability.h"
#include "core/oscillator/subject.h"
#include "core/oscillator/view_parts.h"
#include "core/oscillator/views.h"

namespace reclab::oscillator {
namespace {

Text baseline_equation(const Settings& settings) {
  const std::array equations{TR("h′ = tanh(Wh + u)"), TR("h′ = modReLU(Wh + u), with WᵀW = I"),
                             TR("h′ = z·h + (1 − z)·tanh(u + r·Wh), with gates z and r"),
                             TR("z′ = λz + γu, with |λ| < 1")};
  return TR("%1:  %2")
      .arg(cell_title(settings.choice<sequence::CellKind>(sequence::kCellKind)))
      .arg(equations.at(settings.choice<size_t>(sequence::kCellKind) - 1));
}

}  // namespace

Text equation(const Settings& settings) {
  if (!has_pairs(settings)) return baseline_equation(settings);
  const Cell cell(settings);
  const bool in_network = has_task(settings);
  // A value that differs from pair to pair is the slider's, times that pair's own factor.
  const auto value = [&](float slider, bool varies, const char* factor) {
    return in_network && varies ? TR("%1·%2").arg(brief(slider)).arg(std::string(factor)) : brief(slider);
  };
  const Text omega = value(cell.omega, cell.learns_omega || cell.spread > 1, "aₖ");
  const Text damping = (cell.damping == Damping::Circular ? TR("%1·(1 − (r/%2)²)") : TR("%1·(1 − (x/%2)²)"))
                           .arg(value(cell.mu, cell.learns_mu, "bₖ"))
                           .arg(value(cell.radius, cell.learns_radius, "cₖ"));
  Text field = (in_network ? TR("ẋ = %1·y + u,  ẏ = −%1·x + %2·y + v") : TR("ẋ = %1·y,  ẏ = −%1·x + %2·y"))
                   .arg(omega)
                   .arg(damping);
  if (cell.drive_amplitude > 0)
    field =
        TR("%1 + %2·sin(%3·t)").arg(field).arg(brief(cell.drive_amplitude)).arg(brief(cell.drive_frequency));
  return TR("%1;  %2, h = %3").arg(field).arg(integrator_title(cell.integrator)).arg(brief(cell.h));
}

}  // namespace reclab::oscillator
