#include "app/interrupt.h"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

namespace reclab {
namespace {

std::atomic<bool> arrived = false;
std::atomic<int> event = -1;

void on_signal(int /*number*/) {
  arrived = true;
  eventfd_write(event, 1);
}

}  // namespace

int catch_interrupts() {
  if (event < 0) event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
  // nohup asks for a closed terminal to be ignored.
  if (std::signal(SIGHUP, on_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  // Nor may a reader that has gone away cost the run.
  std::signal(SIGPIPE, SIG_IGN);
  return event;
}

bool interrupted() { return arrived; }

}  // namespace reclab
