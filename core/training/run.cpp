#include "core/training/run.h"
#include "core/data/own_data.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <random>
#include <utility>

namespace reclab {

const char* status_name(Status status) {
  return std::array{"unfinished", "finished", "diverged"}.at(static_cast<size_t>(status));
}

Settings Run::settings_before(int64_t step) const {
  Settings settings = experiment.settings;
  for (const Edit& edit : journal) {
    if (edit.step < step) settings.set(*edit.parameter, edit.value);
  }
  return settings;
}

Settings Run::current_settings() const { return settings_before(std::numeric_limits<int64_t>::max()); }

void Run::become_child() {
  parent = std::exchange(id, new_run_id());
  fork_step = latest->step;
}

bool Run::tested_under(const Settings& settings) const {
  const auto is_mere_place = [&](const Parameter* parameter) {
    return parameter->is_path() && settings.kept().empty() && !reads_own_data(settings);
  };
  return evaluation && std::ranges::all_of(settings.differences(evaluation->settings), is_mere_place);
}

std::string new_run_id() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

Run without_excerpt(Run run) {
  run.experiment.settings.set(kStoresExcerpt, false);
  if (!run.evaluation) return run;
  auto evaluation = std::make_shared<Evaluation>(*run.evaluation);
  evaluation->settings.set(kStoresExcerpt, false);
  run.evaluation = std::move(evaluation);
  return run;
}

}  // namespace reclab
