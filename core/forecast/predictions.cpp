#include <fmt/format.h>
#include <cmath>
#include "core/figure/parts.h"
#include "core/figure/table.h"
#include "core/forecast/model.h"
#include "core/forecast/views.h"
#include "core/tables/dates.h"
#include "core/training/views.h"

namespace reclab::forecast {

namespace {

/// The arrays under "evaluation/forecast/", which may come from anybody's file.
class Predictions {
 public:
  explicit Predictions(std::shared_ptr<const Evaluation> evaluation)
      : evaluation_(std::move(evaluation)), times(column<double>("time")) {
    const Kept& kept = evaluation_->settings.kept();
    const std::vector<std::string> channels = kept.names_at("channels");
    for (const int32_t channel : kept.values<int32_t>("scaling/targets"))
      names.push_back(channels.at(channel));
    unit = evaluation_->arrays.at("evaluation/forecast/time").unit;
  }

  template <class Element>
  [[nodiscard]] const std::vector<Element>& column(const std::string& name, size_t least = 1) const {
    return evaluation_->stored<Element>("evaluation/forecast/" + name, least);
  }
  [[nodiscard]] bool has(const std::string& name) const {
    return evaluation_->arrays.contains("evaluation/forecast/" + name);
  }
  [[nodiscard]] const std::vector<double>& of_targets(const std::string& name) const {
    return column<double>(name, times.size() * names.size());
  }

 private:
  std::shared_ptr<const Evaluation> evaluation_;

 public:
  const std::vector<double>& times;
  std::string unit;
  std::vector<std::string> names;
};

std::string table_of(const Predictions& all) {
  const bool dated = all.unit == kDatedUnit;
  const bool with_clock =
      std::ranges::any_of(all.times, [](double time) { return std::fmod(time, kSecondsInADay) != 0; });
  std::string table = csv_cell(Text::verbatim(dated ? "time" : all.unit));
  std::vector<const int32_t*> counts;
  for (const char* name : {"trial", "expert"}) {
    if (!all.has(name)) continue;
    table += fmt::format(",{}", name);
    counts.push_back(all.column<int32_t>(name, all.times.size()).data());
  }
  std::vector<const double*> columns;
  for (size_t target = 0; target < all.names.size(); ++target) {
    for (const auto& [array, ending] : {std::pair("truth", ""),
                                        {"model", " forecast"},
                                        {"persistence", " persistence"},
                                        {"linear", " linear"}}) {
      table += "," + csv_cell(Text::verbatim(all.names[target] + ending));
      columns.push_back(&all.of_targets(array)[target]);
    }
  }
  table += '\n';
  for (size_t row = 0; row < all.times.size(); ++row) {
    table += dated ? iso_date(all.times[row], with_clock) : fmt::format("{:.15g}", all.times[row]);
    for (const int32_t* column : counts) fmt::format_to(std::back_inserter(table), ",{}", column[row]);
    for (const double* column : columns) {
      table += ',';
      if (const double value = column[row * all.names.size()]; !std::isnan(value))
        fmt::format_to(std::back_inserter(table), "{}", value);
    }
    table += '\n';
  }
  return table;
}

std::shared_ptr<const Evaluation> test_of(const Scene& scene, const Forecaster& forecaster) {
  const Run& run = *scene.run;
  if (run.tested_under(scene.settings) && run.evaluation->arrays.contains("evaluation/forecast/time"))
    return run.evaluation;
  const auto series = open_series(scene.settings);
  if (!run.evaluation) throw InputError(TR("The test split is for the end. Stop the run, or let it finish."));
  const auto learner = forecaster.learner(scene.settings, Device::Cpu);
  return std::make_shared<const Evaluation>(test_forecasts(
      {*learner, forecaster.shape(scene.settings), run.latest->weights, scene.settings, *series},
      [&](double) { return !scene.stop.stop_requested(); }));
}

}  // namespace

Figure predictions_figure(const Scene& scene, const Forecaster& forecaster) {
  const auto evaluation = test_of(scene, forecaster);
  const Predictions all(evaluation);
  const TimeAxis times(all.unit, all.times.front(), all.times.back(), 0);
  Figure figure{TR("The test's forecasts beside their times"),
                TR("%1, test rows · %2").arg(series_title(scene.settings)).arg(describe_scene(scene))};
  for (size_t target = 0; target < std::min<size_t>(3, all.names.size()); ++target) {
    Plot plot{all.has("trial") ? Axis{TR("step, trial after trial")} : times.axis(),
              {Text::verbatim(all.names[target])}};
    for (auto [name, line] : {std::pair("truth", Series{TR("truth"), Mark::Line, kMutedColour}),
                              {"model", Series{TR("model"), Mark::Line, 0}}}) {
      const std::vector<double>& values = all.of_targets(name);
      const bool by_row = all.has("trial");
      for (size_t row = 0; row < all.times.size(); ++row)
        add_point(line, by_row ? static_cast<double>(row) : times.place(all.times[row]),
                  values[row * all.names.size() + target]);
      plot.series.push_back(thinned(std::move(line), 4000));
    }
    Text title = TR("Test: squared error %1; persistence %2, linear %3");
    for (const char* name : {"mse", "persistence_mse", "linear_mse"}) {
      const auto found = evaluation->metrics.find(
          all.names.size() > 1 ? fmt::format("{}_by_target.{}", name, target + 1) : name);
      title = title.arg(brief(found == evaluation->metrics.end() ? NAN : found->second));
    }
    figure.panels.push_back({title, std::move(plot)});
  }
  figure.table = own_table([all] { return table_of(all); });
  return figure;
}

}  // namespace reclab::forecast
