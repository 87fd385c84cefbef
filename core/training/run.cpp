#include "core/training/run.h"
#include "core/data/own_data.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>
#include <utility>

namespace reclab {

namespace {

void forget_from(History& history, int64_t step) {
  history.steps.erase(std::ranges::lower_bound(history.steps, step), history.steps.end());
  for (auto& [name, curve] : history.curves) curve.values.resize(history.steps.size());
}

}  // namespace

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

Settings Run::current_settings() const { return settings_before(latest->step + 1); }

Device Run::device_to_continue(Device asked) const {
  if (asked != Device::Auto || latest->step == 0) return asked;
  return device.ends_with("cuda") && cuda_device_count() > 0 ? Device::Cuda : Device::Cpu;
}

void Run::become_child() {
  parent = std::exchange(id, new_run_id());
  fork_step = latest->step;
}

void Run::go_back_to(std::shared_ptr<const Checkpoint> checkpoint) {
  latest = std::move(checkpoint);
  std::erase_if(earlier, [&](const auto& held) { return held->step >= latest->step; });
  forget_from(history, latest->step);
  forget_from(validation, latest->step > 0 ? latest->step + 1 : 0);
}

Text Run::label() const {
  return name.empty() ? TR("%1 %2").arg(Text::translatable(experiment.title)).arg(short_id())
                      : Text::verbatim(name);
}

std::pair<std::string, double> Run::headline_metric() const {
  for (const char* metric : {"accuracy", "mse"}) {
    if (evaluation && evaluation->metrics.contains(metric)) return {metric, evaluation->metrics.at(metric)};
  }
  return {};
}

Text Run::headline() const {
  const auto [metric, value] = headline_metric();
  return metric.empty() ? Text() : TR("%1 %2").arg(metric).arg(value);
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
