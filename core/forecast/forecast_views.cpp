#include <cmath>
#include "core/figure/parts.h"
#include "core/forecast/views.h"

namespace reclab::forecast {

namespace {

constexpr std::array kColours{0, 1, 2};

/// A scene's model on its series.
struct Subject {
  Subject(const Scene& scene, const Forecaster& forecaster)
      : series(open_series(scene.settings)),
        learner(forecaster.learner(scene.settings, Device::Cpu)),
        frozen{*learner, forecaster.shape(scene.settings), scene.run->latest->weights, scene.settings,
               *series} {
    if (series->origins(Split::Validation).empty())
      throw InputError(TR("The run's excerpt holds no whole window."));
  }

  std::shared_ptr<const WindowedSeries> series;
  std::unique_ptr<sequence::Learner> learner;
  Frozen frozen;
};

Series line_of(Method method) {
  return {method_title(method), method == Method::Model ? Mark::Line : Mark::DashedLine,
          kColours[static_cast<size_t>(method)]};
}

int free_leads(const Sizes& sizes) { return std::max(2 * sizes.horizon, std::min(sizes.window, 64)); }

}  // namespace

Figure forecast_figure(const Scene& scene, const Forecaster& forecaster) {
  // More would be a blur.
  constexpr int32_t kMostRows = 400;
  const Subject subject(scene, forecaster);
  const WindowedSeries& series = *subject.series;
  std::vector<int32_t> origins =
      series.origins_in({std::max(series.recording->split(Split::Validation).begin,
                                  series.origins(Split::Validation).back() - 4 * kMostRows),
                         series.recording->shown().end});
  origins.erase(origins.begin(), origins.end() - std::min<ptrdiff_t>(kMostRows, std::ssize(origins)));
  const Forecasts forecasts =
      forecast_from(subject.frozen, origins, [&](double) { return !scene.stop.stop_requested(); });
  const RowAxis across(*series.recording,
                       {origins.front() + forecasts.leads, origins.back() + forecasts.leads + 1});
  Figure figure{TR("Forecasts at horizon %1, beside the truth").arg(forecasts.leads),
                provenance(scene, series, TR("the last %1 validation steps").arg(origins.size()))};
  for (const int target : series.targets_to_draw()) {
    Series model = line_of(Method::Model);
    for (size_t i = 0; i < origins.size(); ++i) {
      if (i > 0 && origins[i] != origins[i - 1] + 1) add_point(model, model.x.back(), NAN);
      add_point(model, across.place(origins[i] + forecasts.leads),
                forecasts.by(Method::Model)[forecasts.place(i, forecasts.leads, target)]);
    }
    Text title = TR("Squared error %1; persistence %2, linear %3");
    for (const Method method : kMethods)
      title = title.arg(brief(forecasts.squared_error(method, forecasts.leads, target)));
    figure.panels.push_back(
        {title, Plot{across.axis(),
                     {Text::verbatim(series.target_name(target))},
                     {across.channel({TR("truth"), Mark::Line, kMutedColour}, series.scaling.targets[target]),
                      model}}});
  }
  return figure;
}

Figure horizon_figure(const Scene& scene, const Forecaster& forecaster) {
  constexpr size_t kMostOrigins = 64;
  const Subject subject(scene, forecaster);
  const WindowedSeries& series = *subject.series;
  const Sizes& sizes = series.scaling.sizes;
  // Every lead is judged from the same origins, and none reaches into the test split.
  const int32_t end = series.recording->split(Split::Validation).end;
  const auto room_after = [&](int32_t origin) {
    return std::min(end, series.recording->trial_ends[series.recording->trial_of(origin)]) - 1 - origin;
  };
  std::vector<int32_t> origins = series.origins(Split::Validation);
  const int leads =
      std::clamp(room_after(std::ranges::max(origins, {}, room_after)) / 2, sizes.horizon, free_leads(sizes));
  std::erase_if(origins, [&](int32_t origin) { return room_after(origin) < leads; });
  origins = spread_over(origins, kMostOrigins);
  const Forecasts forecasts = run_free(subject.frozen, origins, leads, scene.stop);
  const TimeAxis times(series.recording->time_unit(), 0, 0, series.scaling.step);
  Plot plot{{TR("horizon (%1)").arg(times.duration_unit())},
            {.label = TR("squared error"), .logarithmic = true}};
  for (const Method method : kMethods) {
    Series& errors = plot.series.emplace_back(line_of(method));
    if (method == Method::Model) errors.mark = Mark::LineAndPoints;
    for (int lead = 1; lead <= leads; ++lead)
      add_point(errors, times.duration(lead * series.scaling.step), forecasts.squared_error(method, lead));
  }
  plot.markers = {times.duration(sizes.horizon * series.scaling.step)};
  return {TR("Error against horizon"),
          provenance(scene, series, TR("%1 validation origins").arg(origins.size())),
          {{TR("Trained up to the mark, and running free beyond it"), plot}}};
}

Figure free_run_figure(const Scene& scene, const Forecaster& forecaster) {
  const Subject subject(scene, forecaster);
  const WindowedSeries& series = *subject.series;
  const Sizes& sizes = series.scaling.sizes;
  const std::vector<int32_t>& origins = series.origins(Split::Validation);
  const int32_t origin = origins[within(scene.cursor.sample, std::ssize(origins), TR("The sample"))];
  const int leads = free_leads(sizes);
  const Forecasts forecasts = run_free(subject.frozen, {&origin, 1}, leads, scene.stop);
  const TimeAxis times(series.recording->time_unit(), series.time_after(origin, 1 - sizes.window),
                       series.time_after(origin, leads), series.scaling.step);
  const auto place = [&](int lead) { return times.place(series.time_after(origin, lead)); };
  Figure figure{TR("A free-running forecast"),
                provenance(scene, series, TR("validation sample %1").arg(scene.cursor.sample))};
  for (const int target : series.targets_to_draw()) {
    const int channel = series.scaling.targets[target];
    Plot plot{.x = times.axis(),
              .y = {Text::verbatim(series.target_name(target))},
              .series = {{TR("truth"), Mark::Line, kMutedColour}},
              .markers = {place(0)}};
    for (int lead = 1 - sizes.window; lead <= leads && origin + lead < series.recording->shown().end; ++lead)
      add_point(plot.series[0], place(lead), series.value_after(origin, lead, channel));
    for (const Method method : {Method::Linear, Method::Model}) {
      Series& line = plot.series.emplace_back(line_of(method));
      add_point(line, place(0), series.value_after(origin, 0, channel));
      for (int lead = 1; lead <= leads; ++lead)
        add_point(line, place(lead), forecasts.by(method)[forecasts.place(0, lead, target)]);
    }
    figure.panels.push_back(
        {figure.panels.empty() ? TR("From the mark on, it reads only its own forecasts") : Text(), plot});
  }
  return figure;
}

}  // namespace reclab::forecast
