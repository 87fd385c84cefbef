#pragma once

// The views that every system which forecasts has. Each throws InputError on another task.

#include "core/figure/view.h"
#include "core/forecast/forecasts.h"
#include "core/forecast/time_axis.h"

namespace reclab::forecast {

/// Each channel of a whole recording, with a mark where each split begins.
Figure recording_figure(const Recording& recording);
Figure series_view(const Scene& scene);
/// Against the period, in the data's own unit of time. `own` are a model's frequencies, in radians a step.
Figure periods_figure(const Scene& scene, const std::vector<double>& own);
inline Figure periods_view(const Scene& scene) { return periods_figure(scene, {}); }

Figure forecast_figure(const Scene& scene, const Forecaster& forecaster);
Figure horizon_figure(const Scene& scene, const Forecaster& forecaster);
/// From the cursor's validation sample.
Figure free_run_figure(const Scene& scene, const Forecaster& forecaster);
/// Of the test split. Its table has the forecasts beside their times.
Figure predictions_figure(const Scene& scene, const Forecaster& forecaster);

template <const Forecaster& kForecaster>
Figure forecast_view(const Scene& scene) {
  return forecast_figure(scene, kForecaster);
}
template <const Forecaster& kForecaster>
Figure horizon_view(const Scene& scene) {
  return horizon_figure(scene, kForecaster);
}
template <const Forecaster& kForecaster>
Figure free_run_view(const Scene& scene) {
  return free_run_figure(scene, kForecaster);
}
template <const Forecaster& kForecaster>
Figure predictions_view(const Scene& scene) {
  return predictions_figure(scene, kForecaster);
}

template <const Forecaster& kForecaster>
std::vector<View> views_for(Figure (*periods)(const Scene&) = periods_view) {
  return {{"series", TR("The series and its splits"), series_view, forecasts},
          {"periods", TR("The series' spectrum"), periods, forecasts},
          {"forecast", TR("Forecasts beside the truth"), forecast_view<kForecaster>, forecasts},
          {"horizon", TR("Error against horizon"), horizon_view<kForecaster>, forecasts},
          {"free-run", TR("A free-running forecast"), free_run_view<kForecaster>, forecasts},
          {"predictions", TR("The test's forecasts beside their times"), predictions_view<kForecaster>,
           forecasts}};
}

/// Lays some rows out from left to right: at their times, or one after another where there are several
/// trials.
class RowAxis {
 public:
  RowAxis(const Recording& recording, Rows rows);

  [[nodiscard]] Axis axis() const { return by_row_ ? Axis{TR("step, trial after trial")} : times_.axis(); }
  [[nodiscard]] double place(int32_t row) const {
    return by_row_ ? row : times_.place(recording_.times[row]);
  }
  /// One channel, with a break between trials.
  [[nodiscard]] Series channel(Series series, int index) const;

 private:
  const Recording& recording_;
  Rows rows_;
  bool by_row_;
  TimeAxis times_;
};

/// "co2.csv, `part` · the run", which also says when it is new data or an excerpt.
Text provenance(const Scene& scene, const WindowedSeries& series, const Text& part);

}  // namespace reclab::forecast
