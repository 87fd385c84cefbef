#include "app/cli/terminal.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "app/progress_words.h"

namespace reclab {
namespace {

constexpr const char* kWipeLine = "\r\033[K";

}  // namespace

// fputs, unlike fmt::print, does not throw when the terminal has gone.
void tell(const Text& message) { std::fputs((message.english() + "\n").c_str(), stderr); }

void complain(const Text& message) { tell(TR("reclab: %1").arg(message)); }

bool ProgressBar::is_shown() { return isatty(STDERR_FILENO) != 0; }

void ProgressBar::wipe() {
  if (!activity_.empty() && is_shown()) std::fputs(kWipeLine, stderr);
}

void ProgressBar::show(const Text& activity, double share_done, const Text& detail) {
  const auto now = std::chrono::steady_clock::now();
  if (activity != activity_) {
    began_ = now;
    share_at_start_ = share_done;
  }
  if (share_done <= share_at_start_) return draw(activity, share_done, detail);
  const double pace = std::chrono::duration<double>(now - began_).count() / (share_done - share_at_start_);
  draw(activity, share_done, TR("%1 %2").arg(detail).arg(time_left(pace * (1 - share_done))));
}

void ProgressBar::draw(const Text& activity, double share_done, const Text& detail) {
  activity_ = activity;
  if (!is_shown()) return;
  constexpr int kWidth = 20;
  const int filled = std::clamp(static_cast<int>(share_done * kWidth), 0, kWidth);
  const std::string line = fmt::format("{}{} [{:<{}}] {:3.0f}% {}", kWipeLine, activity.english(),
                                       std::string(filled, '='), kWidth, 100 * share_done, detail.english());
  std::fputs(line.c_str(), stderr);
}

}  // namespace reclab
