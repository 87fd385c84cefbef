#include "core/figure/parts.h"
#include "core/forecast/views.h"
#include "core/router/model.h"
#include "core/router/parameters.h"
#include "core/router/subject.h"
#include "core/router/views.h"
#include "core/training/views.h"

namespace reclab::router {

Figure summary_view(const Scene& scene) {
  if (forecast::forecasts(scene.settings)) {
    return gathered(equation(scene.settings), scene,
                    {forecast::forecast_view<kForecaster>, forecast::horizon_view<kForecaster>,
                     is_gru(scene.settings) ? forecast::free_run_view<kForecaster> : regimes_view});
  }
  std::vector<Draw> parts{signal_view, use_view, scores_view, loop_view, route_view, dwell_view};
  if (is_gru(scene.settings)) {
    parts = {signal_view};
    if (!scene.run->history.steps.empty()) parts.push_back(loss_view);
  }
  Figure summary = gathered(equation(scene.settings), scene, parts);
  if (!is_gru(scene.settings))
    summary.provenance =
        TR("%1 · use and dwell over %2 samples").arg(summary.provenance).arg(kSurveyedSamples);
  return summary;
}

Text equation(const Settings& settings) {
  if (is_gru(settings)) return TR("GRU:  h′ = z·h + (1 − z)·tanh(u + r·Wh)");
  Text evidence = TR("s");
  if (learns(settings)) {
    evidence = settings.real(kEvidence) > 0
                   ? TR("softmax(S[r, x] − %1·e)").arg(brief(settings.real(kEvidence)))
                   : TR("softmax(S[r, x])");
  }
  const std::array rules{
      TR("a → b if h_b ≥ %1 and h_a ≤ %2").arg(brief(settings.real(kOn))).arg(brief(settings.real(kOff))),
      TR("the highest score is active"), TR("the scores weight the experts")};
  return TR("%1·ḣ = %2 − h;  %3")
      .arg(brief(settings.real(kScoreTime)))
      .arg(evidence)
      .arg(rules.at(settings.choice<size_t>(kRouting)));
}

std::vector<Text> remarks(const Settings& settings, const Metrics& metrics) {
  std::vector<Text> all;
  if (is_gru(settings)) return all;
  const auto measured = [&](const char* name, double otherwise) {
    return metrics.contains(name) ? metrics.at(name) : otherwise;
  };
  if (measured("collapsed", 0) > 0) {
    all.push_back(TR("The router collapsed: one expert does the work."));
  } else if (measured("idle_experts", 0) > 0) {
    all.push_back(TR("Experts that are almost never active: %1.").arg(metrics.at("idle_experts")));
  }
  const double scores = settings.real(kScoreTime);
  if (learns(settings) && (settings.real(kFastTime) >= scores || scores >= settings.real(kSlowTime)))
    all.push_back(TR("The timescales are not in the order τ_x < τ_h < τ_r."));
  const Latch latch(settings);
  if (latch.routing != Routing::Hysteresis) return all;
  if (settings.real(kOn) + settings.real(kOff) > 1 + 1e-9)
    all.push_back(TR("η_off does nothing above 1 − η_on, since scores sum to one."));
  if (settings.real(kOn) <
      (1 - settings.real(kOff)) / static_cast<double>(settings.integer(kExperts) - 1) - 1e-9)
    all.push_back(TR("η_on does nothing below (1 − η_off)/(experts − 1): a rival is always that high."));
  // Until L_h is measured, the leak's own limit on it stands in.
  if (const double bound = measured("dwell_bound", latch.band() * scores); bound < 1)
    all.push_back(TR("Δη/L_h is about %1 steps, which bounds nothing.").arg(brief(bound)));
  return all;
}

}  // namespace reclab::router
