#include "core/training/trainer.h"

#include <utility>

#include "core/training/parameters.h"

namespace reclab {

Trainer::Trainer(const System& system, Run run, Device device, Listener listener)
    : system_(system), device_(device), listener_(std::move(listener)), run_(std::move(run)), worker_([this] {
        work();
      }) {}

void Trainer::start() {
  send([this] {
    load();
    become(training_->complete() ? Activity::Evaluating : Activity::Training);
  });
}

void Trainer::pause() {
  send([this] {
    if (progress_.activity == Activity::Training) become(Activity::Paused);
  });
}

void Trainer::step() {
  send([this] {
    load();
    become(training_->complete() ? Activity::Evaluating : Activity::Paused);
    if (!training_->complete()) take_step();
  });
}

void Trainer::stop() {
  send([this] {
    load();
    become(Activity::Evaluating);
  });
}

void Trainer::edit(const Parameter& parameter, Value value) {
  send([this, &parameter, value = std::move(value)] {
    // An edit that arrives just after the last step is one to a frozen model.
    if (!training_ || !training_->complete()) journal_edit(run_, parameter, value);
  });
}

void Trainer::label(const std::string& name, const std::string& notes) {
  send([=, this] {
    run_.name = name;
    run_.notes = notes;
  });
}

std::shared_ptr<const Run> Trainer::finish() {
  if (worker_.joinable()) {
    send([this] { become(Activity::Idle); });
    {
      const std::lock_guard lock(mutex_);
      finishing_ = true;
    }
    commands_arrived_.notify_one();
    worker_.join();
  }
  return progress_.run;
}

void Trainer::send(Command command) {
  ++commands_sent_;
  const std::lock_guard lock(mutex_);
  commands_.push_back(std::move(command));
  commands_arrived_.notify_one();
}

void Trainer::work() {
  const auto busy = [this] {
    return progress_.activity == Activity::Training || progress_.activity == Activity::Evaluating;
  };
  for (bool last = false; !last;) {
    std::unique_lock lock(mutex_);
    commands_arrived_.wait(lock, [&] { return busy() || finishing_ || !commands_.empty(); });
    const std::deque<Command> commands = std::exchange(commands_, {});
    last = finishing_;
    lock.unlock();

    for (const Command& command : commands) {
      attempt(command);
      ++progress_.commands_done;
    }
    if (progress_.activity == Activity::Training) attempt([this] { take_step(); });
    if (progress_.activity == Activity::Evaluating) attempt([this] { evaluate(); });
    if (!busy() || report_is_due()) report();
  }
}

void Trainer::attempt(const Command& command) {
  try {
    command();
  } catch (const Cancelled&) {
    become(Activity::Idle);
  } catch (...) {
    become(Activity::Idle);
    progress_.failure = std::current_exception();
  }
}

void Trainer::load() {
  if (training_) return;
  become(Activity::Loading);
  training_ = std::make_unique<Training>(system_, run_, device_);
  progress_.total_steps = training_->total_steps();
}

void Trainer::take_step() {
  training_->step();
  if (run_.status == Status::Diverged) {
    become(Activity::Idle);
  } else if (training_->complete()) {
    become(Activity::Evaluating);
  }
}

void Trainer::evaluate() {
  training_->evaluate([&](double share_done) {
    progress_.share_done = share_done;
    if (report_is_due()) report();
    return !finishing_;
  });
  become(Activity::Idle);
}

// The loop reports a trainer that has come to rest, once every command in hand has been obeyed.
void Trainer::become(Activity activity) {
  progress_.activity = activity;
  progress_.share_done = 0;
  progress_.samples_per_s = 0;
  reported_step_ = run_.latest->step;
  if (!progress_.at_rest()) report();
}

bool Trainer::report_is_due() const { return Clock::now() - reported_at_ >= std::chrono::milliseconds(100); }

void Trainer::report() {
  const Clock::time_point now = Clock::now();
  const int64_t step = run_.latest->step;
  if (progress_.activity == Activity::Training && step > reported_step_) {
    const double rate = static_cast<double>((step - reported_step_) * run_.latest->settings.integer(kBatch)) /
                        std::chrono::duration<double>(now - reported_at_).count();
    progress_.samples_per_s = progress_.samples_per_s > 0 ? 0.9 * progress_.samples_per_s + 0.1 * rate : rate;
  }
  if (progress_.activity != Activity::Evaluating && progress_.total_steps > 0) {
    progress_.share_done = static_cast<double>(step) / static_cast<double>(progress_.total_steps);
  }
  reported_at_ = now;
  reported_step_ = step;
  progress_.run = std::make_shared<const Run>(run_);
  listener_(progress_);
  progress_.failure = nullptr;
}

}  // namespace reclab
