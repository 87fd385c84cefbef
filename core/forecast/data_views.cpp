#include <cmath>
#include <numbers>
#include "core/figure/parts.h"
#include "core/forecast/periodogram.h"
#include "core/forecast/views.h"
#include "core/training/views.h"

namespace reclab::forecast {

namespace {

TimeAxis time_axis_over(const Recording& recording, Rows rows) {
  const double first = recording.times[rows.begin];
  const double last = recording.times[rows.end - 1];
  return {recording.time_unit(), first, last, (last - first) / rows.count()};
}

}  // namespace

RowAxis::RowAxis(const Recording& recording, Rows rows)
    : recording_(recording),
      rows_(rows),
      by_row_(recording.trial_ends.size() > 1),
      times_(time_axis_over(recording, rows)) {}

Series RowAxis::channel(Series series, int index) const {
  series.x.reserve(rows_.count());
  series.y.reserve(rows_.count());
  for (const Rows piece : recording_.pieces_of(rows_)) {
    if (!series.x.empty()) add_point(series, series.x.back(), NAN);
    for (int32_t row = piece.begin; row < piece.end; ++row)
      add_point(series, place(row), recording_.row(row)[index]);
  }
  return series;
}

Text provenance(const Scene& scene, const WindowedSeries& series, const Text& part) {
  const std::array forms{TR("%1, %2 · %3"), TR("%1, new data · %3"), TR("the run's excerpt of %1, %2 · %3")};
  return forms.at(static_cast<size_t>(series.source))
      .arg(series_title(scene.settings))
      .arg(part)
      .arg(describe_scene(scene));
}

Figure recording_figure(const Recording& recording) {
  constexpr size_t kMostPanels = 4;
  if (recording.rows() == 0) throw InputError(TR("No row has all its values."));
  const RowAxis across(recording, {0, recording.rows()});
  Figure figure{TR("The series and its splits")};
  for (size_t channel = 0; channel < std::min(kMostPanels, recording.channels.size()); ++channel) {
    Plot plot{across.axis(), {Text::verbatim(recording.channels[channel])}};
    plot.series.push_back(thinned(across.channel({}, static_cast<int>(channel)), 4000));
    for (const Split split : {Split::Validation, Split::Test}) {
      if (const Rows rows = recording.split(split); rows.begin > 0 && rows.count() > 0)
        plot.markers.push_back(across.place(rows.begin));
    }
    const bool whole = plot.markers.size() == 2;
    figure.panels.push_back(
        {channel > 0
             ? Text()
             : (whole ? TR("%1 steps: training | validation | test") : TR("%1 steps")).arg(recording.rows()),
         std::move(plot)});
  }
  return figure;
}

Figure series_view(const Scene& scene) {
  const auto series = open_series(scene.settings);
  Figure figure = recording_figure(*series->recording);
  figure.provenance = provenance(scene, *series, TR("every row"));
  return figure;
}

Figure periods_figure(const Scene& scene, const std::vector<double>& own) {
  const auto series = open_series(scene.settings);
  const Periodogram spectrum(scene.settings.kept());
  const TimeAxis times(series->recording->time_unit(), 0, 0, series->scaling.step);
  const auto period = [&](double frequency) {
    return times.duration(2 * std::numbers::pi / frequency * series->scaling.step);
  };
  Series power{TR("training rows"), Mark::Line, 0};
  double strongest = 0;
  double at = NAN;
  for (size_t bin = spectrum.of_changes.size(); bin-- > 0;) {
    add_point(power, period(spectrum.frequency(bin)), spectrum.power(bin));
    // On this axis, the eye weighs power by frequency.
    if (const double weight = power.y.back() * spectrum.frequency(bin); weight > strongest)
      std::tie(strongest, at) = std::pair(weight, power.x.back());
  }
  Series pairs{TR("the pairs' periods"), Mark::Points, 1};
  for (const double frequency : own) {
    const auto nearest = std::ranges::lower_bound(power.x, period(frequency));
    if (nearest != power.x.end()) add_point(pairs, period(frequency), power.y[nearest - power.x.begin()]);
  }
  Plot plot{{.label = TR("period (%1)").arg(times.duration_unit()), .logarithmic = true},
            {.label = TR("power"), .logarithmic = true},
            {power}};
  add_unless_empty(plot, pairs);
  return {TR("The series' spectrum"),
          TR("%1, training rows · %2").arg(series_title(scene.settings)).arg(describe_scene(scene)),
          {{TR("Strongest period: %1 (%2)").arg(brief(at)).arg(times.duration_unit()), plot}}};
}

}  // namespace reclab::forecast
