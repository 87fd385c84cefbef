#include "core/forecast/model.h"
#include <fmt/format.h>
#include <utility>
#include "core/data/own_data.h"
#include "core/training/parameters.h"
#include "core/training/sample_order.h"

namespace reclab::forecast {

namespace {

constexpr std::array kPrefixes{"", "persistence_", "linear_"};

void record_errors(const Forecasts& forecasts, Metrics& metrics) {
  for (const Method method : kMethods) {
    const std::string name = kPrefixes[static_cast<size_t>(method)] + std::string("mse");
    metrics[name] = forecasts.squared_error(method, forecasts.leads);
    for (int lead = 1; forecasts.leads > 1 && lead <= forecasts.leads; ++lead)
      metrics[fmt::format("{}_by_horizon.{}", name, lead)] = forecasts.squared_error(method, lead);
    for (int target = 0; forecasts.targets > 1 && target < forecasts.targets; ++target)
      metrics[fmt::format("{}_by_target.{}", name, target + 1)] =
          forecasts.squared_error(method, forecasts.leads, target);
  }
  metrics["mse_over_persistence"] = metrics.at("mse") / metrics.at("persistence_mse");
  metrics["mse_over_linear"] = metrics.at("mse") / metrics.at("linear_mse");
  metrics["loss"] = forecasts.loss;
}

/// Those at the horizon.
void record_forecasts(const WindowedSeries& series, const Forecasts& forecasts, Arrays& arrays) {
  const std::vector<int32_t>& origins = series.origins(Split::Test);
  const auto record = [&](const std::string& name, const std::vector<double>& all) {
    std::vector<double> last;
    for (size_t origin = 0; origin < origins.size(); ++origin)
      std::copy_n(&all[forecasts.place(origin, forecasts.leads, 0)], forecasts.targets,
                  std::back_inserter(last));
    arrays["evaluation/forecast/" + name] = {
        {std::ssize(origins), forecasts.targets}, {"row", "target"}, std::move(last)};
  };
  record("truth", forecasts.truth);
  record("model", forecasts.by(Method::Model));
  record("persistence", forecasts.by(Method::Persistence));
  record("linear", forecasts.by(Method::Linear));
  std::vector<double> times(origins.size());
  std::vector<int32_t> trials(origins.size());
  for (size_t i = 0; i < origins.size(); ++i) {
    times[i] = series.time_after(origins[i], forecasts.leads);
    trials[i] = static_cast<int32_t>(series.recording->trial_of(origins[i]) + 1);
  }
  arrays["evaluation/forecast/time"] = {
      {std::ssize(times)}, {"row"}, std::move(times), series.recording->time_unit()};
  if (series.recording->trial_ends.size() > 1)
    arrays["evaluation/forecast/trial"] = {{std::ssize(trials)}, {"row"}, std::move(trials)};
}

/// The first test window in the file's units, with what the model makes of it.
void record_example(const Frozen& frozen, const Forecasts& forecasts, Arrays& arrays) {
  const Sizes& sizes = frozen.series.scaling.sizes;
  const int32_t origin = frozen.series.origins(Split::Test).front();
  const Sequence first = frozen.series.sequence(origin, frozen.shape);
  sequence::record_example(
      frozen.shape, first,
      frozen.learner.answer(frozen.weights, frozen.settings, 0, {1, [&](int) { return Sequence(first); }}, {})
          .outputs,
      arrays);
  std::vector<double> times;
  for (int lead = 1 - sizes.window; lead <= 1; ++lead)
    times.push_back(frozen.series.time_after(origin, lead));
  const double* rows = frozen.series.recording->row(origin + 1 - sizes.window);
  const double* forecast = forecasts.by(Method::Model).data();
  arrays["evaluation/example/times"] = {{sizes.window + 1}, {"row"}, std::move(times)};
  arrays["evaluation/example/rows"] = {{sizes.window, sizes.channels},
                                       {"row", "channel"},
                                       std::vector(rows, rows + sizes.window * sizes.channels)};
  arrays["evaluation/example/forecast"] = {
      {sizes.horizon, sizes.targets}, {"lead", "target"}, std::vector(forecast, forecast + sizes.outputs())};
}

class ForecastModel final : public Model {
 public:
  ForecastModel(const System& system, const Forecaster& forecaster, const Settings& settings, uint64_t seed,
                Device device)
      : system_(system),
        layout_(system.layout(settings)),
        shape_(forecaster.shape(settings)),
        learner_(forecaster.learner(settings, device)),
        path_(settings.word(kDataPath)),
        series_(open_series(settings)),
        order_(seed, static_cast<int32_t>(series_->origins(Split::Training).size())) {}

  [[nodiscard]] int64_t training_samples() const override {
    return std::ssize(series_->origins(Split::Training));
  }

  std::vector<std::string> metric_names(const Settings& settings) override {
    WindowedSeries one = *series_;
    one.origins_by_split.back() = {series_->origins(Split::Validation).front()};
    const std::vector<float> weights = system_.initial_weights(settings, 0);
    return names_of(
        test_forecasts({*learner_, shape_, weights, settings, one}, [](double) { return true; }).metrics);
  }

  Readings differentiate(std::span<const float> weights, const Settings& settings, int64_t step,
                         std::span<float> gradient) override {
    const WindowedSeries& series = frozen(weights, settings).series;
    if (series.source != WindowedSeries::Source::Original) throw InputError(other_data_notice(settings));
    const std::vector<int32_t> indices = order_.batch(step, settings.integer(kBatch));
    const auto window = [&](int sample) {
      return series.sequence(series.origins(Split::Training)[indices[sample]], shape_);
    };
    const sequence::Answers answers =
        learner_->answer(weights, settings, step, {static_cast<int>(indices.size()), window}, gradient);
    if (gradient.empty()) return {answers.loss, "1", answers.readings};
    const auto prior = static_cast<float>(settings.real(kPrior) / static_cast<double>(training_samples()));
    int64_t end = 0;
    for (const WeightBlock& block : layout_) {
      const int64_t begin = std::exchange(end, end + element_count(block.shape));
      for (int64_t at = begin; block.shape.size() == 2 && at < end; ++at) gradient[at] += prior * weights[at];
    }
    return {answers.loss, "1", answers.readings};
  }

  // The earlier steps of a window may lie in the training rows, so only its last one is scored.
  Readings validate(std::span<const float> weights, const Settings& settings) override {
    const Frozen held = frozen(weights, settings);
    const Forecasts forecasts =
        forecast_from(held, held.series.origins(Split::Validation), [](double) { return true; });
    return {forecasts.loss, "1", forecasts.readings};
  }

  Evaluation evaluate(std::span<const float> weights, const Settings& settings,
                      const Monitor& monitor) override {
    return test_forecasts(frozen(weights, settings), monitor);
  }

 private:
  /// It holds on to the series, so that a file which changes during a run changes nothing in it.
  Frozen frozen(std::span<const float> weights, const Settings& settings) {
    if (settings.word(kDataPath) != path_) series_ = open_series(settings);
    path_ = settings.word(kDataPath);
    return {*learner_, shape_, weights, settings, *series_};
  }

  const System& system_;
  WeightLayout layout_;
  TaskShape shape_;
  std::unique_ptr<sequence::Learner> learner_;
  std::string path_;
  std::shared_ptr<const WindowedSeries> series_;
  SampleOrder order_;
};

}  // namespace

std::unique_ptr<Model> make_model(const System& system, const Forecaster& forecaster,
                                  const Settings& settings, uint64_t seed, Device device) {
  return std::make_unique<ForecastModel>(system, forecaster, settings, seed, device);
}

Evaluation test_forecasts(const Frozen& frozen, const Monitor& monitor) {
  const std::vector<int32_t>& origins = frozen.series.origins(Split::Test);
  if (origins.empty())
    throw InputError(TR("%1 is not on this machine, and the run holds only an excerpt of it. Set data.path "
                        "to where it is, or to new data.")
                         .arg(own_path(frozen.settings).string()));
  const Forecasts forecasts = forecast_from(frozen, origins, monitor);
  Evaluation evaluation{frozen.settings};
  evaluation.metrics["samples"] = static_cast<double>(std::ranges::count_if(origins, [&](int32_t origin) {
    return !std::isnan(frozen.series.value_after(origin, forecasts.leads, 0));
  }));
  record_errors(forecasts, evaluation.metrics);
  record_forecasts(frozen.series, forecasts, evaluation.arrays);
  record_example(frozen, forecasts, evaluation.arrays);
  frozen.learner.measure(frozen.weights,
                         {static_cast<int>(origins.size()),
                          [&](int index) { return frozen.series.sequence(origins[index], frozen.shape); }},
                         evaluation);
  return evaluation;
}

DataDescription describe_series(const Settings& settings) {
  DataDescription description{series_title(settings),
                              TR("horizon %1").arg(settings.integer(kHorizon)),
                              {{"source", reads_own_data(settings) ? "file" : "drawn"},
                               {"task", "forecast"},
                               {"length", settings.value(kTaskLength)},
                               {"horizon", settings.value(kHorizon)}}};
  for (const Parameter* parameter :
       {&kDataPath, &kDataChecksum, &kColumns, &kTargets, &kTime, &kLabel, &kTrial}) {
    if (reads_own_data(settings))
      description.facts[parameter->key.substr(parameter->key.find('.') + 1)] = settings.value(*parameter);
  }
  return description;
}

std::vector<Text> remarks_on(const Metrics& metrics) {
  const auto loses = [&](const char* ratio) { return metrics.contains(ratio) && !(metrics.at(ratio) < 1); };
  if (loses("mse_over_persistence"))
    return {TR("The model forecasts no better than repeating the latest value.")};
  if (loses("mse_over_linear"))
    return {TR("A linear autoregression forecasts at least as well as the model.")};
  return {};
}

}  // namespace reclab::forecast
