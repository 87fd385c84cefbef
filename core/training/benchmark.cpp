#include "core/training/benchmark.h"

#include <algorithm>

#include "core/training/parameters.h"
#include "core/training/training.h"

namespace reclab {

Timing time_training(const System& system, const Workload& workload,
                     const std::vector<std::string>& assignments, Device device, double seconds) {
  Experiment experiment{workload.name, system.name, {}, {}, Settings(system.schema)};
  experiment.settings.set(kEpochs, kEpochs.maximum);
  for (const std::string& assignment : workload.assignments) experiment.settings.assign(assignment);
  for (const std::string& assignment : assignments) experiment.settings.assign(assignment);
  Run run = new_run(system, experiment, 0);
  Training training(system, run, device);

  const auto timed_step = [&] {
    if (training.complete())
      throw InputError(TR("Training ends before the benchmark does. Raise train.steps."));
    const double before = run.train_seconds;
    training.step();
    if (run.status == Status::Diverged) throw Error(TR("The benchmark's training diverged."));
    return run.train_seconds - before;
  };
  timed_step();
  timed_step();
  std::vector<double> times;
  for (double spent = 0; spent < seconds || times.size() < 3; spent += times.back())
    times.push_back(timed_step());
  std::ranges::sort(times);
  const int64_t batch = experiment.settings.integer(kBatch);
  return {batch, std::ssize(times), static_cast<double>(batch) / times[times.size() / 2], run.kernel};
}

}  // namespace reclab
