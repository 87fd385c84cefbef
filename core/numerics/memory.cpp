#include "core/numerics/memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>

namespace reclab {
namespace {

double memory_limit() {
  double limit = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  if (rlimit shell{}; getrlimit(RLIMIT_AS, &shell) == 0)
    limit = std::min(limit, static_cast<double>(shell.rlim_cur));
  // Each control group above this process may set a limit. Without one, its file says "max".
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::/")) continue;
    std::filesystem::path folder = "/sys/fs";
    for (const auto& part : std::filesystem::path("cgroup") / line.substr(4)) {
      folder /= part;
      if (double bytes = 0; std::ifstream(folder / "memory.max") >> bytes) limit = std::min(limit, bytes);
    }
  }
  return limit;
}

}  // namespace

void require_memory(double bytes, const Text& remedy) {
  static const double room = 0.75 * memory_limit();
  if (bytes <= room) return;
  throw InputError(
      TR("These settings would take about %1 GB of memory, and there is room for %2 GB. Lower %3.")
          .arg(std::round(bytes / 1e8) / 10)
          .arg(std::round(room / 1e8) / 10)
          .arg(remedy));
}

}  // namespace reclab
