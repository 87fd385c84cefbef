#include "core/forecast/series.h"
#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "core/data/own_data.h"
#include "core/figure/memo.h"
#include "core/files/consent.h"
#include "core/forecast/drawn_series.h"
#include "core/forecast/periodogram.h"

namespace reclab::forecast {

namespace {

using Source = WindowedSeries::Source;

/// What makes one reading of a file the same as another.
std::vector<std::string> selection_of(const DataTable& table, Settings settings) {
  Roles(table, settings).write_to(settings);
  return {settings.word(kDataset), settings.word(kColumns), settings.word(kTime), settings.word(kTrial)};
}

std::shared_ptr<const Recording> recording_of(const std::shared_ptr<const DataTable>& table,
                                              const Settings& settings, bool splits) {
  const Roles roles(*table, settings);
  const auto decimation = static_cast<int>(settings.integer(kDecimation));
  std::vector<std::string> reading{table->checksum, settings.word(kDataset), settings.word(kDecimalMark),
                                   settings.word(kDateOrder)};
  for (const auto& role : {roles.time, roles.inputs, {roles.label, roles.trial}}) {
    for (const Column* column : role) reading.push_back(column == nullptr ? "" : column->name);
    reading.emplace_back(",");
  }
  static Memo<std::tuple<std::vector<std::string>, std::string, int, bool>, Recording, 2> recordings;
  return recordings.get({reading, table->name, decimation, splits},
                        [&] { return Recording::of_table(*table, roles, decimation, splits); });
}

std::vector<int32_t> origins_among(const Recording& recording, const Sizes& sizes, Rows rows,
                                   bool past_the_end) {
  std::vector<int32_t> origins;
  for (const Rows piece : recording.pieces_of(rows)) {
    const size_t trial = recording.trial_of(piece.begin);
    const int32_t start = trial == 0 ? 0 : recording.trial_ends[trial - 1];
    const int32_t end =
        past_the_end && piece.end == recording.trial_ends[trial] ? piece.end : piece.end - sizes.horizon;
    for (int32_t origin = std::max(piece.begin - 1, start + sizes.window - 1); origin < end; ++origin)
      origins.push_back(origin);
  }
  return origins;
}

Window window_at(const Recording& recording, const Sizes& sizes, int32_t origin, int32_t ahead) {
  const int32_t first = origin + 1 - sizes.window;
  const size_t rows = sizes.window + ahead;
  return {std::span(recording.times).subspan(first, rows),
          {recording.row(first), rows * sizes.channels},
          recording.labels.empty() ? std::span<const int32_t>()
                                   : std::span(recording.labels).subspan(first, rows)};
}

void require_windows(const Recording& recording, const Sizes& sizes, Split split, const Text& name) {
  const std::vector<Rows> pieces = recording.pieces_of(recording.split(split));
  const size_t least = split == Split::Training ? 4 : 1;
  if (origins_among(recording, sizes, recording.split(split), false).size() >= least) return;
  const std::array parts{TR("training"), TR("validation"), TR("test")};
  throw InputError(TR("%1 is too short: the %2 part has %3 steps in its longest trial, and a window with its "
                      "horizon takes %4. Lower task.length, task.horizon or data.decimation.")
                       .arg(name)
                       .arg(parts[static_cast<size_t>(split)])
                       .arg(pieces.empty() ? 0 : std::ranges::max(pieces, {}, &Rows::count).count())
                       .arg(sizes.window + sizes.horizon));
}

Kept fitted(const Recording& recording, const Sizes& sizes, const Roles& roles) {
  constexpr size_t kMostFittedWindows = 8000;
  std::vector<int32_t> targets;
  targets.reserve(roles.targets.size());
  for (const Column* target : roles.targets)
    targets.push_back(static_cast<int32_t>(std::ranges::find(roles.inputs, target) - roles.inputs.begin()));
  const Scaling scaling(recording, sizes, targets);
  const std::vector<int32_t> origins = spread_over(
      origins_among(recording, sizes, recording.split(Split::Training), false), kMostFittedWindows);
  Kept kept;
  scaling.keep(kept);
  Autoregression(sizes, {static_cast<int>(origins.size()),
                         [&](int index) {
                           return scaling.sequence(window_at(recording, sizes, origins[index], sizes.horizon),
                                                   1, false);
                         }})
      .keep(kept);
  keep_periodogram(recording, scaling, kept);
  return kept;
}

std::vector<Text> notes_on(const Recording& recording, const Scaling& scaling) {
  std::vector<Text> notes = recording.notes;
  const std::vector<Rows> trials = recording.pieces_of({0, recording.rows()});
  const auto too_short =
      std::ranges::count_if(
          trials, [&](Rows trial) { return trial.count() < scaling.sizes.window + scaling.sizes.horizon; }) +
      std::ssize(recording.trial_ends) - std::ssize(trials);
  if (too_short > 0)
    notes.push_back(TR("Trials left out as shorter than a window and its horizon: %1.").arg(too_short));
  if (const double ratio = recording.typical_step({0, recording.rows()}) / scaling.step;
      recording.split(Split::Training).count() == 0 && std::abs(std::log(ratio)) > 0.1)
    notes.push_back(
        TR("⚠ Its rows are %1 times as far apart as those of training. The model has not learned that rate.")
            .arg(ratio));
  for (int channel = 0; channel < scaling.sizes.channels; ++channel) {
    if (scaling.change_gain[channel] == 0)
      notes.push_back(
          TR("\"%1\" never changes in training, so the model ignores it.").arg(recording.channels[channel]));
  }
  return notes;
}

struct Opened {
  std::shared_ptr<const Recording> recording;
  Source source;
};

Opened open_recording(const Settings& settings) {
  const Kept& kept = settings.kept();
  if (!kept.arrays.contains("scaling/step")) throw InputError(TR("The series has not been read yet."));
  const Sizes sizes(settings);
  if (std::ssize(kept.names_at("channels")) != sizes.channels ||
      std::ssize(kept.values<int32_t>("scaling/targets")) != sizes.targets)
    throw InputError(TR("The model was trained on %1. Name as many columns and targets, in the same order.")
                         .arg(fmt::format("{}", fmt::join(kept.names_at("channels"), ", "))));
  std::error_code counts_as_missing;
  const bool own = reads_own_data(settings);
  if (own && kept.arrays.contains("excerpt/time") &&
      kept.names_at("excerpt/of") == std::vector{settings.word(kDataPath)} &&
      (lacks_consent(settings.word(kDataPath)) ||
       !std::filesystem::exists(settings.word(kDataPath), counts_as_missing)))
    return {std::make_shared<const Recording>(Recording::of_excerpt(kept)), Source::Excerpt};
  const auto table = table_of(settings);
  const bool original = (own ? table->checksum : "") == settings.word(kDataChecksum) &&
                        kept.names_at("selection") == selection_of(*table, settings);
  const auto recording = recording_of(table, settings, original);
  if (std::ssize(recording->channels) != sizes.channels)
    throw InputError(TR("data.columns must name %1 different columns of numbers in %2.")
                         .arg(sizes.channels)
                         .arg(table->name));
  return {recording, original ? Source::Original : Source::New};
}

class SeriesTask final : public SequenceTask {
 public:
  SeriesTask(std::shared_ptr<const WindowedSeries> series, const TaskShape& shape)
      : series_(std::move(series)), shape_(shape) {}

  [[nodiscard]] TaskShape shape() const override { return shape_; }
  [[nodiscard]] int size(Split split) const override {
    return static_cast<int>(series_->origins(split).size());
  }
  [[nodiscard]] Sequence sequence(Split split, int index, int64_t /*step*/) const override {
    if (index >= size(split)) throw InputError(TR("Only the data that the run began with has that split."));
    return series_->sequence(series_->origins(split)[index], shape_);
  }

 private:
  std::shared_ptr<const WindowedSeries> series_;
  TaskShape shape_;
};

}  // namespace

std::shared_ptr<const DataTable> table_of(const Settings& settings) {
  if (reads_own_data(settings)) return read_table(own_path(settings), dialect_of(settings));
  if (settings.word(kDataSource) != "drawn")
    throw InputError(TR("A forecast needs a series: set data.source to file or drawn."));
  static const auto drawn = std::make_shared<const DataTable>(read_delimited(drawn_series(), "drawn", {}));
  return drawn;
}

Settings bind_series(Settings settings, Binding binding) {
  const bool own = reads_own_data(settings);
  if (own) settings.set(kDataSource, "file");
  Kept kept = settings.kept();
  if (binding == Binding::ForTraining) {
    settings.keep({});
    const auto table = table_of(settings);
    const Roles roles(*table, settings);
    const auto recording = recording_of(table, settings, true);
    if (own) {
      roles.write_to(settings);
      pin_checksum(settings, kDataChecksum, table->checksum, table->name);
    }
    const Sizes sizes(settings);
    if (sizes.channels != std::ssize(roles.inputs))
      throw InputError(TR("The drawn series has one column, signal. Clear data.columns, or set data.path."));
    if (constexpr int kMostOutputs = 1024; sizes.outputs() > kMostOutputs)
      throw InputError(TR("task.horizon times the targets is %1; the limit is %2.")
                           .arg(sizes.outputs())
                           .arg(kMostOutputs));
    for (const Split split : {Split::Training, Split::Validation, Split::Test})
      require_windows(*recording, sizes, split, series_title(settings));
    kept = fitted(*recording, sizes, roles);
    kept.names = {{"channels", recording->channels}, {"selection", selection_of(*table, settings)}};
    settings.keep(kept);
  }
  const auto [recording, source] = open_recording(settings);
  if (source == Source::Excerpt) return settings;
  const Scaling scaling(kept, Sizes(settings));
  if (origins_among(*recording, scaling.sizes, recording->split(Split::Test), false).empty())
    throw InputError(TR("%1 is too short: this model needs %2 steps in one trial.")
                         .arg(series_title(settings))
                         .arg(scaling.sizes.window + scaling.sizes.horizon));
  kept.names["channels"] = recording->channels;
  kept.notes["data"] = own ? notes_on(*recording, scaling) : std::vector<Text>();
  if (source == Source::New)
    kept.notes["data"].insert(kept.notes["data"].begin(), new_data_note(series_title(settings).english()));
  const auto is_excerpt = [](const auto& entry) { return reveals_data(entry.first); };
  std::erase_if(kept.arrays, is_excerpt);
  std::erase_if(kept.names, is_excerpt);
  if (own && settings.flag(kStoresExcerpt)) {
    recording->keep_excerpt(kept);
    kept.names["excerpt/of"] = {settings.word(kDataPath)};
  }
  settings.keep(std::move(kept));
  return settings;
}

std::vector<int32_t> WindowedSeries::origins_in(Rows rows, bool past_the_end) const {
  return origins_among(*recording, scaling.sizes, rows, past_the_end);
}

std::vector<int> WindowedSeries::targets_to_draw() const {
  std::vector<int> drawn;
  for (int target = 0; target < scaling.sizes.targets && drawn.size() < 3; ++target) {
    if (scaling.target_scale[target] > 0) drawn.push_back(target);
  }
  return drawn.empty() ? std::vector{0} : drawn;
}

double WindowedSeries::value_after(int32_t origin, int lead, int channel) const {
  return origin + lead < recording->trial_ends[recording->trial_of(origin)]
             ? recording->row(origin + lead)[channel]
             : NAN;
}

double WindowedSeries::time_after(int32_t origin, int lead) const {
  const int32_t known = std::min(origin + lead, recording->trial_ends[recording->trial_of(origin)] - 1);
  return recording->times[known] + (origin + lead - known) * scaling.step;
}

Sequence WindowedSeries::sequence(int32_t origin, const TaskShape& shape) const {
  const Sizes& sizes = scaling.sizes;
  const int32_t ahead =
      std::min(sizes.horizon, recording->trial_ends[recording->trial_of(origin)] - 1 - origin);
  const Window known = window_at(*recording, sizes, origin, ahead);
  if (ahead == sizes.horizon) return scaling.sequence(known, shape.scored_steps(), shape.steps == 1);
  std::vector<double> times(known.times.begin(), known.times.end());
  std::vector<double> values(known.values.begin(), known.values.end());
  for (int lead = ahead + 1; lead <= sizes.horizon; ++lead) {
    times.push_back(time_after(origin, lead));
    values.insert(values.end(), known.values.end() - sizes.channels, known.values.end());
  }
  return scaling.sequence({times, values, known.labels}, shape.scored_steps(), shape.steps == 1);
}

std::shared_ptr<const WindowedSeries> open_series(const Settings& settings) {
  constexpr size_t kMostValidated = 512;
  if (!forecasts(settings)) throw InputError(TR("This view is of a forecast, and task.kind is another."));
  const Opened opened = open_recording(settings);
  const Sizes sizes(settings);
  const auto cut = [&] {
    WindowedSeries series{opened.recording, opened.source, Scaling(settings.kept(), sizes),
                          Autoregression(settings.kept(), sizes)};
    series.origins_by_split = {
        series.origins_in(opened.recording->split(Split::Training)),
        spread_over(series.origins_in(opened.recording->split(Split::Validation)), kMostValidated),
        series.origins_in(opened.recording->split(Split::Test), true)};
    return series;
  };
  if (opened.source == Source::Excerpt) return std::make_shared<const WindowedSeries>(cut());
  static Memo<std::tuple<std::shared_ptr<const Recording>, std::shared_ptr<const Kept>, int, int>,
              WindowedSeries, 2>
      all;
  return all.get({opened.recording, settings.shared_kept(), sizes.window, sizes.horizon}, cut);
}

std::vector<int32_t> spread_over(const std::vector<int32_t>& all, size_t most) {
  std::vector<int32_t> some(std::min(most, all.size()));
  for (size_t i = 0; i < some.size(); ++i) some[i] = all[i * all.size() / some.size()];
  return some;
}

std::unique_ptr<SequenceTask> open_series_task(const Settings& settings, const TaskShape& shape) {
  return std::make_unique<SeriesTask>(open_series(settings), shape);
}

Text series_title(const Settings& settings) {
  return reads_own_data(settings) ? Text::verbatim(own_name(settings)) : TR("a drawn series");
}

}  // namespace reclab::forecast
