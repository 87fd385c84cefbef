#include "core/store/study_runner.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "core/files/claim.h"
#include "core/numerics/thread_pool.h"
#include "core/store/run_file.h"
#include "core/store/study_folder.h"
#include "core/study/pace.h"
#include "core/study/study_metrics.h"
#include "core/training/breakdown.h"
#include "core/training/device_choice.h"
#include "core/training/parameters.h"
#include "core/training/training.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The work of one run in each cell, in multiply-adds up to a common factor.
struct Costs {
  std::vector<double> training;
  std::vector<double> testing;
};

/// Loads the data of every cell that has runs left to do, so that bad input shows before any training.
Costs rehearse(const StudyResults& results, const std::stop_token& stop) {
  const System& system = find_system(results.study.base.system);
  Costs costs{std::vector<double>(results.cells.size()), std::vector<double>(results.cells.size())};
  for (size_t index = 0; index < results.cells.size(); ++index) {
    if (stop.stop_requested()) throw Cancelled();
    const Cell& cell = results.cells[index];
    std::vector<std::string> metrics;
    if (cell.complete()) {
      metrics = names_of(cell.runs.front().result->metrics);
    } else {
      const Settings tested = system.bind(cell.tested, Binding::ForTraining);
      metrics = system.make_model(tested, 0, Device::Cpu)->metric_names(tested);
      Run run = new_run(system, {.settings = cell.trained}, 0);
      const int64_t samples = Training(system, run, Device::Cpu).total_steps() * cell.trained.integer(kBatch);
      costs.training[index] = system.operations(cell.trained) * static_cast<double>(samples);
      costs.testing[index] = cell.operations;
    }
    metrics.emplace_back(kTrainSeconds);
    require_run_metrics(results, index, metrics);
  }
  return costs;
}

struct Job {
  RunRequest request;
  std::string name;
  size_t cell = 0;
};

/// One sitting's work on a study: its threads take jobs until none is left.
class Crew {
 public:
  Crew(StudyResults& results, RunShelf& shelf, const Costs& costs, int jobs, Device device,
       std::optional<StudyTask> task)
      : system_(find_system(results.study.base.system)),
        device_(device),
        task_(task),
        tasks_(results),
        jobs_(std::clamp(results.runs_planned - results.runs_done, 1, jobs)),
        results_(results),
        shelf_(shelf),
        training_(results, costs.training),
        testing_(results, costs.testing),
        working_(jobs_) {}

  /// Returns when the study is complete or stopped, and rethrows what stopped it.
  void run(const std::stop_token& stop, const StudyRunner::Listener& listener) {
    const std::stop_callback pass_on(stop, [this] { halt_.request_stop(); });
    const Clock::time_point began = Clock::now();
    const double share_before = static_cast<double>(results_.runs_done) / results_.runs_planned;
    std::vector<std::jthread> workers;
    workers.reserve(jobs_);
    for (int i = 0; i < jobs_; ++i) workers.emplace_back([this] { work(); });
    StudyProgress progress{.activity = StudyActivity::Running, .share_done = share_before};
    std::unique_lock lock(mutex_);
    while (working_ > 0) {
      if (std::exchange(fresh_, false)) {
        conclude(results_);
        progress.results = std::make_shared<const StudyResults>(results_);
      }
      progress.seconds_left = seconds_left();
      if (const double spent = seconds_since(began); progress.seconds_left)
        progress.share_done = share_before + (1 - share_before) * spent / (spent + *progress.seconds_left);
      lock.unlock();
      listener(progress);
      lock.lock();
      changed_.wait_for(lock, std::chrono::milliseconds(250), [this] { return working_ == 0; });
    }
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void work() {
    std::exception_ptr failure;
    try {
      while (const std::optional<Job> job = next_job()) {
        const Claim claim = claim_file(shelf_.path_of(job->name));
        const std::optional<Run> run = job->request.is_frozen() ? test_frozen(*job) : train(*job);
        if (run) save_run(*run, shelf_.path_of(job->name), Overwrite::Allow);
        const std::lock_guard lock(mutex_);
        if (run) shelf_.add(job->name, *run);
        shelf_.fill(results_);
        in_flight_.erase(job->name);
        --busy_;
        fresh_ = true;
        changed_.notify_all();
      }
    } catch (const Cancelled&) {
      // Only a halt cancels, and it has woken the others.
    } catch (...) {
      failure = std::current_exception();
      halt_.request_stop();
    }
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = failure;
    --working_;
    changed_.notify_all();
  }

  /// Waits while all that is left depends on runs in flight.
  std::optional<Job> next_job() {
    std::unique_lock lock(mutex_);
    std::optional<Job> job;
    changed_.wait(lock, halt_.get_token(), [&] {
      job = ready_job();
      return job || in_flight_.empty();
    });
    if (!job || halt_.stop_requested()) return std::nullopt;
    in_flight_[job->name] = {job->cell};
    ++busy_;
    return job;
  }

  /// Tuning comes first, and then seed after seed, so that a study which is cut short has whole pairs.
  std::optional<Job> ready_job() {
    const auto is_open = [&](const Trial& trial) {
      return !trial.result && !trial.name.empty() && !in_flight_.contains(trial.name);
    };
    for (size_t index = 0; index < results_.cells.size(); ++index) {
      const Cell& cell = results_.cells[index];
      for (const Trial& trial : cell.tuning) {
        if (is_open(trial) && is_mine(tasks_.of_tuning(trial)))
          return Job{request_for(results_, cell, trial).training(), trial.name, index};
      }
    }
    for (int64_t seed = 0; seed < results_.study.seeds; ++seed) {
      for (size_t index = 0; index < results_.cells.size(); ++index) {
        const Trial& trial = results_.cells[index].runs[seed];
        if (!is_open(trial) || !is_mine(tasks_.of_seed(index, trial))) continue;
        const RunRequest request = request_for(results_, results_.cells[index], trial);
        const std::string trained = request.training().file_name();
        if (shelf_.find(trained, [&] { return request.training(); })) return Job{request, trial.name, index};
        if (!in_flight_.contains(trained)) return Job{request.training(), trained, index};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_mine(StudyTask task) const { return task_.value_or(task) == task; }

  /// With a run on most cores, each does best to keep to its own.
  [[nodiscard]] bool crowded() const { return 2 * busy_ > thread_count(); }

  /// What an earlier sitting saved of this job. Any other file in its place is moved aside.
  [[nodiscard]] std::optional<Run> take_up(const Job& job) {
    const fs::path file = shelf_.path_of(job.name);
    if (!fs::exists(file)) return std::nullopt;
    try {
      Run run = load_run(file);
      job.request.require_match(run, file);
      if (run.status == Status::Unfinished) return run;
    } catch (const InputError& error) {
      const std::lock_guard lock(mutex_);
      shelf_.reject(job.name, error.message());
    }
    fs::rename(file, fmt::format("{}.{}.unused", file.string(), new_run_id().substr(0, 6)));
    return std::nullopt;
  }

  Run train(const Job& job) {
    const RunRequest& request = job.request;
    Run run = take_up(job).value_or(new_run(system_, request.experiment, request.seed));
    // The data may have moved.
    run.experiment = request.experiment;
    if (run.latest->step > 0)
      run.experiment.settings = system_.bind(run.experiment.settings, Binding::ForTraining);
    Training training(system_, run, device_);
    Clock::time_point saved_at = Clock::now();
    try {
      while (!training.complete() && run.status != Status::Diverged) {
        if (halt_.stop_requested()) throw Cancelled();
        if (Clock::now() - saved_at >= kAutosaveInterval) {
          saved_at = Clock::now();
          try {
            save_run(run, shelf_.path_of(job.name), Overwrite::Allow);
          } catch (const Error&) {
            // There may be room again by the end, and if not, that save says so.
          }
        }
        const Clock::time_point start = Clock::now();
        const WorkAlone alone(crowded());
        try {
          training.step();
        } catch (const Breakdown&) {
          run.status = Status::Diverged;
        }
        const double share = 1.0 / static_cast<double>(training.total_steps());
        const std::lock_guard lock(mutex_);
        training_.record(job.cell, share, seconds_since(start));
        in_flight_[job.name].trained = share * static_cast<double>(run.latest->step);
      }
      timed_test(job, [&](const Monitor& monitor) { training.evaluate(monitor); });
    } catch (const Cancelled&) {
      if (run.status == Status::Unfinished && run.latest->step > 0)
        save_run(run, shelf_.path_of(job.name), Overwrite::Allow);
      throw;
    }
    return run;
  }

  /// Nothing, if the trained run turns out to be damaged: that is then trained again.
  std::optional<Run> test_frozen(const Job& job) {
    const std::string trained = job.request.training().file_name();
    std::optional<Run> run;
    try {
      run = load_run(shelf_.path_of(trained));
    } catch (const InputError& error) {
      const std::lock_guard lock(mutex_);
      if (!in_flight_.contains(trained)) shelf_.reject(trained, error.message());
      return std::nullopt;
    }
    std::ignore = take_up(job);
    timed_test(job, [&](const Monitor& monitor) {
      const Settings tested = system_.bind(job.request.tested, Binding::ForTraining);
      run->evaluation = std::make_shared<Evaluation>(
          system_.make_model(tested, run->seed, device_for(system_, tested, device_))
              ->evaluate(run->latest->weights, tested, monitor));
    });
    const Kept kept = run->experiment.settings.kept();
    run->experiment = job.request.experiment;
    run->experiment.settings.keep(kept);
    run->earlier.clear();
    run->become_child();
    return run;
  }

  void timed_test(const Job& job, const std::function<void(const Monitor&)>& test) {
    const Clock::time_point start = Clock::now();
    const WorkAlone alone(crowded());
    test([this](double /*share_done*/) { return !halt_.stop_requested(); });
    const std::lock_guard lock(mutex_);
    testing_.record(job.cell, 1, seconds_since(start));
  }

  [[nodiscard]] std::optional<double> seconds_left() const {
    const auto missing = [](const std::vector<Trial>& trials) {
      return static_cast<double>(
          std::ranges::count_if(trials, [](const Trial& trial) { return !trial.result; }));
    };
    double seconds = 0;
    for (size_t index = 0; index < results_.cells.size(); ++index) {
      const Cell& cell = results_.cells[index];
      const double runs = missing(cell.runs) + (cell.trains ? missing(cell.tuning) : 0);
      const std::optional<double> training = training_.seconds_per_run(index);
      const std::optional<double> testing = testing_.seconds_per_run(index);
      if (runs > 0 && !training && !testing) return std::nullopt;
      seconds += runs * ((cell.trains ? training.value_or(0) : 0) + testing.value_or(0));
    }
    for (const auto& [name, flight] : in_flight_)
      seconds -= flight.trained * training_.seconds_per_run(flight.cell).value_or(0);
    return std::max(0.0, seconds) / jobs_;
  }

  struct Flight {
    size_t cell = 0;
    double trained = 0;  ///< The share of its steps.
  };

  const System& system_;
  Device device_;
  std::optional<StudyTask> task_;  ///< Empty for the whole study.
  StudyTasks tasks_;
  int jobs_;
  std::stop_source halt_;
  std::atomic<int> busy_ = 0;

  // The mutex guards all below it.
  std::mutex mutex_;
  std::condition_variable_any changed_;
  StudyResults& results_;
  RunShelf& shelf_;
  Pace training_;
  Pace testing_;
  std::map<std::string, Flight> in_flight_;
  int working_;
  bool fresh_ = true;
  std::exception_ptr failure_;
};

/// A study's folder, locked and ready for its runs.
struct Sitting {
  /// `shelved` is called once `results` has what the folder holds.
  Sitting(StudyResults& results, bool is_task, const std::stop_token& stop,
          const std::function<void()>& shelved)
      : shelf(results.folder) {
    const fs::path& folder = results.folder;
    require_room_for(results.study, folder);
    // A new folder is made only once the study has proved sound.
    if (is_study_folder(folder))
      lock.emplace(folder, is_task ? StudyLock::Kind::Shared : StudyLock::Kind::Sole);
    shelf.fill(results);
    shelved();
    if (is_task) {
      costs.training = costs.testing = std::vector<double>(results.cells.size(), 1);
      return;
    }
    costs = rehearse(results, stop);
    if (!lock) lock.emplace(folder);
    write_definition(results.study, folder, *lock);
    read_amendments(results);
  }

  std::optional<StudyLock> lock;
  RunShelf shelf;
  Costs costs;
};

}  // namespace

StudyRunner::StudyRunner(const Study& study, fs::path folder, int jobs, Device device, Listener listener)
    : plan_(plan_study(study)), jobs_(std::max(1, jobs)), device_(device), listener_(std::move(listener)) {
  plan_.folder = std::move(folder);
}

StudyResults StudyRunner::prepare() const {
  StudyResults results = plan_;
  const Sitting sitting(results, false, {}, [] {});
  conclude(results);
  return results;
}

void StudyRunner::start() {
  // The last sitting must have given up the folder's lock before the next asks for it.
  thread_ = {};
  thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void StudyRunner::work(const std::stop_token& stop) const {
  StudyResults results = plan_;
  const auto report = [&](StudyActivity activity, std::exception_ptr failure) {
    conclude(results);
    listener_({std::make_shared<const StudyResults>(results), activity,
               static_cast<double>(results.runs_done) / results.runs_planned, std::nullopt,
               std::move(failure)});
  };
  std::exception_ptr failure;
  try {
    Sitting sitting(results, task_.has_value(), stop, [&] { report(StudyActivity::Preparing, nullptr); });
    if (!results.complete())
      Crew(results, sitting.shelf, sitting.costs, jobs_, device_, task_).run(stop, listener_);
  } catch (const Cancelled&) {
    // Stopped before any training.
  } catch (...) {
    failure = std::current_exception();
  }
  report(StudyActivity::Idle, failure);
}

}  // namespace reclab
