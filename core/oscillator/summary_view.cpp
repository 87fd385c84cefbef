#include <algorithm>

#include "core/forecast/views.h"
#include "core/oscillator/network_model.h"
#include "core/oscillator/parameters.h"
#include "core/oscillator/stability.h"
#include "core/oscillator/subject.h"
#include "core/oscillator/view_parts.h"
#include "core/oscillator/views.h"
#include "core/training/views.h"

namespace reclab::oscillator {
namespace {

std::vector<Draw> parts_of_summary(const Scene& scene) {
  if (forecast::forecasts(scene.settings)) {
    return {forecast::forecast_view<kForecaster>, forecast::horizon_view<kForecaster>,
            forecast::free_run_view<kForecaster>, periods_view};
  }
  if (has_task(scene.settings)) {
    const Draw second = scene.run->history.steps.empty() ? gradient_flow_view : loss_view;
    if (has_pairs(scene.settings)) return {prediction_view, second, portrait_view, eigenvalues_view};
    return {prediction_view, second, states_view, eigenvalues_view};
  }
  const std::string& probe = scene.settings.word(kProbe);
  if (probe == "stability") return {stability_view};
  if (probe == "reservoir") return {reservoir_view};
  if (probe == "forcing") return {entrainment_view, portrait_view, phase_memory_view};
  return {portrait_view, waveform_view, energy_view, drift_view};
}

}  // namespace

Figure summary_view(const Scene& scene) {
  return gathered(equation(scene.settings), scene, parts_of_summary(scene));
}

}  // namespace reclab::oscillator
