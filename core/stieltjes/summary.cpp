#include "core/figure/parts.h"
#include "core/stieltjes/parameters.h"
#include "core/stieltjes/stack.h"
#include "core/stieltjes/views.h"
#include "core/training/views.h"

namespace reclab::stieltjes {

Figure summary_view(const Scene& scene) {
  std::vector<Draw> parts{clock_view, events_view, state_view, effective_state_view};
  if (!scene.run->history.steps.empty()) parts.insert(parts.end(), {prediction_view, loss_view});
  return gathered(equation(scene.settings), scene, parts);
}

Text equation(const Settings& settings) {
  const Text field = TR("k·(tanh(Wz + Ux) − z)");
  const Text substeps = brief(settings.real(kSubsteps));
  return std::array{
      TR("z′ = z + δ·k·(tanh(Wz′ + Ux) − z′);  %1 to %2")
          .arg(settings.word(kSolver) == "newton" ? TR("Newton") : TR("sweeps"))
          .arg(brief(settings.real(kTolerance))),
      TR("ż = %1;  Euler, %2 steps an interval").arg(field).arg(substeps),
      TR("ż = %1;  Runge–Kutta 3(2) to %2").arg(field).arg(brief(settings.real(kStepTolerance))),
      TR("ż = %1 + w(t)·(Φ(z, x) − z);  %2 steps").arg(field).arg(substeps),
      TR("GRU:  z⁺ = Φ(z⁻, x) at each event")}
      .at(settings.choice<size_t>(kMethod));
}

std::vector<Text> remarks(const Run& run, const Settings& settings) {
  std::vector<Text> all;
  if (const auto curve = run.history.curves.find("unconverged"); curve != run.history.curves.end()) {
    const std::vector<float>& shares = curve->second.values;
    if (const auto steps = std::ranges::count_if(shares, [](float share) { return share > 0; }); steps > 0) {
      const bool share_entries = std::ssize(shares) < run.latest->step;
      all.push_back(TR("Training steps that left out a sequence whose solve failed: %1.")
                        .arg((share_entries ? "≥ " : "") + std::to_string(steps)));
    }
  }
  const Metrics metrics = run.metrics_under(settings);
  if (metrics.contains("unconverged") && metrics.at("unconverged") > 0)
    all.push_back(TR("%1% of the tested sequences had a solve that failed.")
                      .arg(brief(100 * metrics.at("unconverged"))));
  return all;
}

}  // namespace reclab::stieltjes
