#include "core/training/benchmark.h"

#include <algorithm>
#include <chrono>

#include "core/training/device_choice.h"
#include "core/training/parameters.h"
#include "core/training/training.h"

namespace reclab {
namespace {

std::vector<double> times_of(const std::function<void()>& step, double seconds) {
  step();
  step();
  std::vector<double> times;
  for (double spent = 0; spent < seconds || times.size() < 3; spent += times.back()) {
    const auto start = std::chrono::steady_clock::now();
    step();
    times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return times;
}

std::vector<double> training_times(const System& system, Run run, Device device, double seconds) {
  Training training(system, run, device);
  return times_of(
      [&] {
        if (training.complete())
          throw InputError(TR("Training ends before the benchmark does. Raise train.steps."));
        training.step();
        if (run.status == Status::Diverged) throw Error(TR("The benchmark's training diverged."));
      },
      seconds);
}

std::vector<double> inference_times(const System& system, const Run& run, Device device, double seconds) {
  const auto model = system.make_model(run.latest->settings, run.seed, device);
  int64_t step = 0;
  return times_of([&] { model->differentiate(run.latest->weights, run.latest->settings, step++, {}); },
                  seconds);
}

}  // namespace

Timing time_workload(const System& system, const Workload& workload,
                     const std::vector<std::string>& assignments, Timed timed, Device device,
                     double seconds) {
  Experiment experiment{workload.name, system.name, {}, {}, Settings(system.schema)};
  Settings& settings = experiment.settings;
  settings.set(kEpochs, kEpochs.maximum);
  for (const std::string& assignment : workload.assignments) settings.assign(assignment);
  for (const std::string& assignment : assignments) settings.assign(assignment);
  settings = system.bind(settings, Binding::ForTraining);
  device = device_for(system, settings, device);
  const Run run = new_run(system, experiment, 0);
  std::vector<double> times = timed == Timed::Training ? training_times(system, run, device, seconds)
                                                       : inference_times(system, run, device, seconds);
  std::ranges::sort(times);
  const int64_t batch = settings.integer(kBatch);
  return {batch, std::ssize(times), static_cast<double>(batch) / times[times.size() / 2],
          system.operations(settings), device};
}

}  // namespace reclab
