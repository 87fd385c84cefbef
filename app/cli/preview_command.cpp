#include <fmt/format.h>
#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "core/data/own_data.h"
#include "core/forecast/series.h"
#include "core/registry.h"
#include "core/tables/dates.h"

namespace reclab {

int preview_command(const Options& options) {
  using namespace forecast;
  Settings settings = find_preset("oscillator/forecast").settings;
  settings.assign(kDataPath.key + "=" + options.subject);
  for (const std::string& assignment : options.assignments) settings.assign(assignment);
  const auto table = read_table(own_path(settings), dialect_of(settings));
  const Roles roles(*table, settings);
  const Recording recording =
      Recording::of_table(*table, roles, static_cast<int>(settings.integer(kDecimation)), false);
  roles.write_to(settings);
  Json json{{"rows", table->rows()},
            {"steps", recording.rows()},
            {"trials", recording.trial_ends.size()},
            {"checksum", table->checksum},
            {"notes", Json::array()}};
  std::string lines = fmt::format("Rows {}, steps {}, trials {}\n", table->rows(), recording.rows(),
                                  recording.trial_ends.size());
  for (const Parameter* role : {&kTime, &kColumns, &kTargets, &kLabel, &kTrial}) {
    json["settings"][role->key] = settings.word(*role);
    lines += fmt::format("  {:<14}{}\n", role->key, settings.word(*role));
  }
  if (recording.rows() > 0) {
    const auto written = [&](double time) {
      return recording.dated ? iso_date(time, true) : fmt::format("{:.15g}", time);
    };
    json["times"] = {written(recording.times.front()), written(recording.times.back())};
    lines +=
        fmt::format("From {} to {}\n", written(recording.times.front()), written(recording.times.back()));
  }
  for (size_t channel = 0; recording.rows() > 0 && channel < recording.channels.size(); ++channel) {
    std::array<double, 3> figures{INFINITY, 0, -INFINITY};
    auto& [least, mean, greatest] = figures;
    for (int32_t row = 0; row < recording.rows(); ++row) {
      const double value = recording.row(row)[channel];
      figures = {std::min(least, value), mean + value / recording.rows(), std::max(greatest, value)};
    }
    json["channels"].push_back(
        {{"name", recording.channels[channel]}, {"least", least}, {"mean", mean}, {"greatest", greatest}});
    lines += fmt::format("  {}: from {:.9g} to {:.9g}, mean {:.9g}\n", recording.channels[channel], least,
                         greatest, mean);
  }
  for (const Text& note : recording.notes) {
    json["notes"].push_back(note.english());
    lines += fmt::format("Note: {}\n", note.english());
  }
  print_result(options, json, lines);
  return 0;
}

}  // namespace reclab
