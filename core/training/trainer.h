#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include "core/training/training.h"

namespace reclab {

enum class Activity { Idle, Loading, Training, Paused, Evaluating };

/// What a trainer has to show at one moment.
struct Progress {
  std::shared_ptr<const Run> run;
  Activity activity = Activity::Idle;
  int64_t total_steps = 0;   ///< 0 until the data has been loaded.
  double share_done = 0;     ///< Of the activity.
  double samples_per_s = 0;  ///< Over the last second or so.
  uint64_t commands_done = 0;
  std::exception_ptr failure;  ///< Why a command came to nothing. It is reported once.

  [[nodiscard]] bool at_rest() const { return activity == Activity::Idle || activity == Activity::Paused; }
};

/// Trains one run on a thread of its own. Commands return at once and take effect between steps.
class Trainer {
 public:
  /// Called from the trainer's thread: on each change of activity, and about ten times a
  /// second while it works.
  using Listener = std::function<void(const Progress&)>;

  Trainer(const System& system, Run run, Device device, Listener listener);
  Trainer(const Trainer&) = delete;
  Trainer& operator=(const Trainer&) = delete;
  ~Trainer() { finish(); }

  /// Trains to the end, and then evaluates.
  void start();
  void pause();
  /// One step, and then a pause.
  void step();
  /// Freezes the model where it is and evaluates it. Training can still go on afterwards.
  void stop();
  /// Journals a live edit.
  void edit(const Parameter& parameter, Value value);
  void label(const std::string& name, const std::string& notes);

  /// When Progress::commands_done reaches this, every command so far shows in it.
  [[nodiscard]] uint64_t commands_sent() const { return commands_sent_; }

  /// Ends the thread after the step in hand, giving up any evaluation, and returns the run as it then is.
  std::shared_ptr<const Run> finish();

 private:
  using Clock = std::chrono::steady_clock;
  using Command = std::function<void()>;

  void send(Command command);
  void work();
  void attempt(const Command& command);
  void load();
  void take_step();
  void evaluate();
  void become(Activity activity);
  [[nodiscard]] bool report_is_due() const;
  void report();

  const System& system_;
  Device device_;
  Listener listener_;
  uint64_t commands_sent_ = 0;

  // The worker's own.
  Run run_;
  std::unique_ptr<Training> training_;
  Progress progress_;
  Clock::time_point reported_at_;
  int64_t reported_step_ = 0;

  std::mutex mutex_;
  std::condition_variable commands_arrived_;
  std::deque<Command> commands_;
  std::atomic<bool> finishing_ = false;
  std::thread worker_;
};

}  // namespace reclab
