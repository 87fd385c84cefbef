#include "core/forecast/forecasts.h"
#include <cmath>
#include "core/numerics/cancellation.h"

namespace reclab::forecast {

namespace {

/// The outputs of each sequence's last step, as [sequence, output]. A model's readings go to `readings`.
std::vector<float> last_outputs(const Frozen& frozen, Method method, const std::vector<Sequence>& sequences,
                                std::vector<Reading>& readings) {
  const int width = frozen.shape.outputs;
  const auto count = static_cast<int>(sequences.size());
  std::vector<float> last(sequences.size() * width);
  if (method == Method::Linear)
    parallel_for(count, [&](int i) { frozen.series.linear.answer(sequences[i], &last[i * width]); });
  if (method != Method::Model) return last;
  const sequence::Answers answers = frozen.learner.answer(frozen.weights, frozen.settings, 0,
                                                          {count, [&](int i) { return sequences[i]; }}, {});
  for (int i = 0; i < count; ++i)
    std::copy_n(&answers.outputs[((i + size_t{1}) * frozen.shape.judged_steps() - 1) * width], width,
                &last[i * width]);
  readings = answers.readings;
  return last;
}

Forecasts with_truth(const WindowedSeries& series, std::span<const int32_t> origins, int leads) {
  Forecasts made{leads, series.scaling.sizes.targets};
  made.truth.reserve(origins.size() * leads * made.targets);
  for (const int32_t origin : origins) {
    for (int lead = 1; lead <= leads; ++lead) {
      for (const int32_t channel : series.scaling.targets)
        made.truth.push_back(series.value_after(origin, lead, channel));
    }
  }
  made.values.fill(std::vector<double>(made.truth.size()));
  return made;
}

/// The rows of a window as they go on by themselves, at the times that the recording has.
struct FreeRows {
  FreeRows(const WindowedSeries& series, int32_t origin, int leads) {
    const Sizes& sizes = series.scaling.sizes;
    const double* first = series.recording->row(origin + 1 - sizes.window);
    values.assign(first, first + sizes.window * sizes.channels);
    for (int lead = 1 - sizes.window; lead <= leads + sizes.horizon; ++lead)
      times.push_back(series.time_after(origin, lead));
    while (values.size() < times.size() * sizes.channels)
      values.insert(values.end(), series.recording->row(origin),
                    series.recording->row(origin) + sizes.channels);
  }

  std::vector<double> times;
  std::vector<double> values;
};

}  // namespace

Text method_title(Method method) {
  return std::array{TR("model"), TR("persistence"), TR("linear")}.at(static_cast<size_t>(method));
}

double Forecasts::squared_error(Method method, int lead, std::optional<int> target) const {
  double sum = 0;
  double count = 0;
  for (size_t origin = 0; place(origin, 1, 0) < truth.size(); ++origin) {
    for (size_t at = place(origin, lead, target.value_or(0));
         at <= place(origin, lead, target.value_or(targets - 1)); ++at) {
      if (std::isnan(truth[at])) continue;
      sum += std::pow(by(method)[at] - truth[at], 2);
      ++count;
    }
  }
  return sum / count;
}

Forecasts forecast_from(const Frozen& frozen, std::span<const int32_t> origins, const Monitor& monitor) {
  const Scaling& scaling = frozen.series.scaling;
  const int width = frozen.shape.outputs;
  const size_t at_once =
      std::clamp(1'000'000 / (scaling.sizes.window * (width + scaling.sizes.features())), 16, 1024);
  Forecasts made = with_truth(frozen.series, origins, scaling.sizes.horizon);
  double scored = 0;
  for (size_t first = 0; first < origins.size(); first += at_once) {
    if (!monitor(static_cast<double>(first) / static_cast<double>(origins.size()))) throw Cancelled();
    std::vector<Sequence> sequences(std::min(at_once, origins.size() - first));
    parallel_for(std::ssize(sequences),
                 [&](size_t i) { sequences[i] = frozen.series.sequence(origins[first + i], frozen.shape); });
    for (const Method method : kMethods) {
      const std::vector<float> outputs = last_outputs(frozen, method, sequences, made.readings);
      for (size_t i = 0; i < sequences.size(); ++i) {
        const size_t at = made.place(first + i, 1, 0);
        scaling.unscale(frozen.series.recording->row(origins[first + i]), &outputs[i * width],
                        &made.values[static_cast<size_t>(method)][at]);
        for (int output = 0;
             method == Method::Model && output < width && !std::isnan(made.truth[at + output]);
             ++output, ++scored)
          made.loss += std::pow(outputs[i * width + output] - sequences[i].targets.end()[output - width], 2);
      }
    }
  }
  made.loss /= scored;
  return made;
}

Forecasts run_free(const Frozen& frozen, std::span<const int32_t> origins, int leads,
                   const std::stop_token& stop) {
  const Scaling& scaling = frozen.series.scaling;
  const Sizes& sizes = scaling.sizes;
  Forecasts made = with_truth(frozen.series, origins, leads);
  std::vector<double> forecast(sizes.outputs());
  for (const Method method : kMethods) {
    std::vector<FreeRows> all;
    all.reserve(origins.size());
    for (const int32_t origin : origins) all.emplace_back(frozen.series, origin, leads);
    for (int done = 0; done < leads; done += sizes.horizon) {
      yield_to(stop);
      std::vector<Sequence> sequences;
      sequences.reserve(all.size());
      for (const FreeRows& rows : all) {
        sequences.push_back(scaling.sequence(
            {std::span(rows.times).subspan(done), std::span(rows.values).subspan(done * sizes.channels)},
            frozen.shape.scored_steps(), frozen.shape.steps == 1));
      }
      const std::vector<float> outputs = last_outputs(frozen, method, sequences, made.readings);
      for (size_t i = 0; i < all.size(); ++i) {
        double* latest = &all[i].values[(done + sizes.window - 1) * sizes.channels];
        scaling.unscale(latest, &outputs[i * sizes.outputs()], forecast.data());
        for (int output = 0; output < sizes.outputs(); ++output) {
          const int lead = 1 + output / sizes.targets;
          latest[lead * sizes.channels + scaling.targets[output % sizes.targets]] = forecast[output];
          if (done + lead <= leads)
            made.values[static_cast<size_t>(method)][made.place(i, done + lead, output % sizes.targets)] =
                forecast[output];
        }
      }
    }
  }
  return made;
}

}  // namespace reclab::forecast
