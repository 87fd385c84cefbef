#include "core/training/run.h"

#include <fmt/core.h>

#include <array>
#include <limits>
#include <random>

namespace reclab {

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

Settings Run::current_settings() const { return settings_before(std::numeric_limits<int64_t>::max()); }

std::string new_run_id() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

}  // namespace reclab
