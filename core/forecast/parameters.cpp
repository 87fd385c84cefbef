#include "core/forecast/parameters.h"
#include <ranges>
#include "core/tables/cells.h"

namespace reclab::forecast {

namespace {

Parameter names(const char* key, const Text& label, const Text& help) {
  return {.key = key,
          .label = label,
          .initial = std::string(),
          .syntax = any_text,
          .change = Change::WhenFrozen,
          .help = help};
}

}  // namespace

const Parameter kColumns = names("data.columns", TR("Inputs"),
                                 TR("The columns that the model reads, by name or by number, separated by "
                                    "commas. Empty means every column of numbers."));
const Parameter kTargets =
    names("data.targets", TR("Targets"),
          TR("The columns to forecast, which are read too. Empty means all the inputs."));
const Parameter kTime = names("data.time", TR("Time"),
                              TR("The column of times or dates; or a date and a time of day; or a year, a "
                                 "month and so on. Empty finds it, and none takes the rows as even steps."));
const Parameter kLabel = names("data.label", TR("Label"),
                               TR("A column of up to 12 known regimes, against which the router is scored. "
                                  "No model is told it. Empty finds it, and none leaves it out."));
const Parameter kTrial = names("data.trial", TR("Trial"),
                               TR("A column that says which trial a row belongs to. Empty finds one called "
                                  "trial, and none leaves it out."));
const Parameter kDataset =
    names("data.dataset", TR("HDF5 dataset"),
          TR("Which dataset of an HDF5 file to read, or which group of equally long ones."));
const Parameter kDecimation{
    .key = "data.decimation",
    .label = TR("Decimation"),
    .initial = 1,
    .minimum = 1,
    .maximum = 100000,
    .logarithmic = true,
    .unit = TR("rows"),
    .help = TR("So many consecutive rows become one step: their mean, at the time of the last.")};
const Parameter kHorizon{.key = "task.horizon",
                         .label = TR("Horizon"),
                         .initial = 1,
                         .minimum = 1,
                         .maximum = 256,
                         .logarithmic = true,
                         .unit = TR("steps"),
                         .help = TR("How far ahead the model forecasts. It learns every lead up to this, and "
                                    "its error is that at this lead.")};
const Parameter kPrior{
    .key = "train.prior",
    .label = TR("Weight prior"),
    .initial = 3.0,
    .minimum = 0,
    .maximum = 1000,
    .curved = true,
    .change = Change::Live,
    .help = TR(
        "A forecast's loss gains half of this times its matrices' squared norm, over the number of training "
        "windows. That keeps a short series from being learned by heart, and does little to a long one.")};
const Parameter kDecimalMark{
    .key = "data.decimal",
    .label = TR("Decimal mark"),
    .initial = "auto",
    .choices = {"auto", "point", "comma"},
    .change = Change::WhenFrozen,
    .help = TR("Needed only where the table leaves it open, as when all its numbers look like 1,234.")};
const Parameter kDateOrder{
    .key = "data.date_order",
    .label = TR("Date order"),
    .initial = "auto",
    .choices = {"auto", "day-first", "month-first"},
    .change = Change::WhenFrozen,
    .help = TR("Needed only where the table leaves it open, as when all its dates look like 01/02/2024.")};

ParameterGroup parameter_group() {
  return {TR("Series"),
          {&kPrior, &kHorizon, &kColumns, &kTargets, &kTime, &kLabel, &kTrial, &kDecimation, &kDataset,
           &kDecimalMark, &kDateOrder}};
}

bool is_of_series(const Parameter& parameter) {
  static const std::vector<const Parameter*> all = parameter_group().parameters;
  return std::ranges::count(all, &parameter) > 0;
}

bool forecasts(const Settings& settings) {
  return settings.has(kHorizon) && settings.word(settings.parameter("task.kind")) == "forecast";
}

std::vector<std::string> names_in(const Settings& settings, const Parameter& parameter) {
  std::vector<std::string> names;
  for (const auto part : std::views::split(settings.word(parameter), ',')) {
    if (const std::string_view name = stripped({part.begin(), part.end()}); !name.empty())
      names.emplace_back(name);
  }
  return names;
}

void forget_roles(Settings& settings) {
  for (const Parameter* role : {&kColumns, &kTargets, &kTime, &kLabel, &kTrial}) {
    if (settings.has(*role)) settings.set(*role, role->initial);
  }
}

Sizes::Sizes(const Settings& settings)
    : channels(std::clamp(static_cast<int>(names_in(settings, kColumns).size()), 1, kMostChannels)),
      targets(std::clamp(static_cast<int>(names_in(settings, kTargets).size()), 1, channels)),
      window(static_cast<int>(settings.integer(kTaskLength))),
      horizon(static_cast<int>(settings.integer(kHorizon))) {}

TaskShape Sizes::shape(int first_scored, int first_judged) const {
  return {.inputs = features(),
          .outputs = outputs(),
          .steps = window,
          .first_scored = first_scored,
          .first_judged = first_judged,
          .late_outputs = outputs() - targets};
}

}  // namespace reclab::forecast
