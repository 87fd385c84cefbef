// device_benchmark THREADS WORKLOAD [KEY=VALUE]...: training on the CPU and on CUDA, and which of them `auto`
// picks. It needs neither Qt nor HDF5.
#include <print>

#include "core/numerics/thread_pool.h"
#include "core/registry.h"
#include "core/training/benchmark.h"

namespace reclab {
namespace {

void measure(const std::vector<std::string>& arguments) {
  set_thread_count(std::stoi(arguments.at(0)));
  for (const System* system : systems()) {
    const auto workload = std::ranges::find(system->workloads, arguments.at(1), &Workload::name);
    if (workload == system->workloads.end()) continue;
    const auto timed = [&](const char* device, double seconds) {
      return time_workload(*system, *workload, {arguments.begin() + 2, arguments.end()}, Timed::Training,
                           choose_device(device), seconds);
    };
    return std::println(R"({{"cpu": {:.0f}, "cuda": {:.0f}, "auto": "{}"}})", timed("cpu", 0.5).samples_per_s,
                        timed("cuda", 0.5).samples_per_s, device_name(timed("auto", 0).device));
  }
  throw std::runtime_error("There is no such workload.");
}

}  // namespace
}  // namespace reclab

int main(int argc, char** argv) try {
  reclab::measure({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
