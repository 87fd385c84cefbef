#pragma once

#include <optional>
#include <utility>
#include "app/window/background.h"

namespace reclab {

/// Runs background work one job at a time. Of those that are asked for meanwhile, only the newest is done.
class LatestJob {
 public:
  using Work = std::function<std::function<void()>()>;

  LatestJob(QObject* receiver, std::function<void(const Text&)> failed)
      : receiver_(receiver), failed_(std::move(failed)) {}

  void ask(Work work) {
    waiting_ = std::move(work);
    if (!busy_) start_next();
  }

 private:
  void start_next() {
    busy_ = waiting_ != nullptr;
    if (!busy_) return;
    const auto work = [this, job = std::exchange(waiting_, nullptr)] {
      return [this, then = job()] {
        try {
          then();
        } catch (const std::exception& error) {
          failed_(message_of(error));
        }
        start_next();
      };
    };
    in_background(receiver_, work, [this](const Text& message) {
      failed_(message);
      start_next();
    });
  }

  QObject* receiver_;
  std::function<void(const Text&)> failed_;
  Work waiting_;
  bool busy_ = false;
};

}  // namespace reclab
