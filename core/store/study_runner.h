#pragma once

#include <exception>
#include <functional>
#include <thread>

#include "core/study/results.h"
#include "core/study/tasks.h"

namespace reclab {

enum class StudyActivity {
  Idle,
  Preparing,  ///< Reading the folder, loading the data and checking the names of metrics.
  Running,
};

/// What a study's runner has to show at one moment.
struct StudyProgress {
  /// Never null. It is a new object only when something in it has changed.
  std::shared_ptr<const StudyResults> results;
  StudyActivity activity = StudyActivity::Idle;
  double share_done = 0;  ///< Of the whole study.
  std::optional<double> seconds_left;
  std::exception_ptr failure;  ///< Why it came to rest, if it was neither finished nor stopped.
};

/// Runs what a study still lacks, on threads of its own, into a folder that is new, empty or a study's.
class StudyRunner {
 public:
  /// Called from the runner's thread: a few times a second while it works, and with Idle as its last word.
  using Listener = std::function<void(const StudyProgress&)>;

  /// Touches no disk. `jobs` runs train at once. Throws InputError as plan_study does.
  StudyRunner(const Study& study, std::filesystem::path folder, int jobs, Device device, Listener listener);

  /// From now on it does only that task's runs, in a folder that is prepared. Other processes may do other
  /// tasks.
  void keep_to(StudyTask task) { task_ = task; }
  /// Does all that comes before the first run: checks the study, and writes its definition. Gives what the
  /// folder already holds. Throws InputError.
  [[nodiscard]] StudyResults prepare() const;

  /// Returns at once. After the listener has been told Idle, it may be called again to go on.
  void start();
  /// Returns at once. The runs in flight are saved after the step in hand, and then the listener is told
  /// Idle.
  void stop() { thread_.request_stop(); }

 private:
  void work(const std::stop_token& stop) const;

  StudyResults plan_;
  int jobs_;
  Device device_;
  Listener listener_;
  std::optional<StudyTask> task_;
  std::jthread thread_;  ///< Last, so that destruction stops it and waits for it first.
};

}  // namespace reclab
