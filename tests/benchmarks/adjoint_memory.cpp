// adjoint_memory adjoint|autograd SWEEPS: by how much one gradient raises the process's peak memory, on one
// thread, for 64 sequences of 100 events at width 64.
#include <fmt/core.h>
#include <sys/resource.h>

#include "core/numerics/thread_pool.h"
#include "core/registry.h"
#include "core/stieltjes/backend.h"

namespace {

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

void differentiate(bool unrolled, const std::string& sweeps, int events) {
  using namespace reclab;
  Settings settings = load_experiment("stieltjes/event-stream").settings;
  settings.assign("task.events=" + std::to_string(events));
  settings.assign("stieltjes.least_iterations=" + sweeps);
  settings.assign("stieltjes.iterations=1000");
  const stieltjes::Stack stack(settings);
  const std::vector<float> weights = stack.initial_weights(0);
  std::vector<float> gradient(weights.size());
  const auto task = stieltjes::open_timed_task(settings, 0);
  const sequence::Batch batch = sequence::held_out(*task, Split::Training, events > 3 ? 64 : 1);
  sequence::Groups groups;
  stieltjes::Cost cost;
  unrolled ? stieltjes::on_tensors().answer(stack, weights, batch, Device::Cpu, gradient)
           : answer_fused(stack, weights, batch, groups, gradient, cost);
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 3) throw std::runtime_error("usage: adjoint_memory adjoint|autograd SWEEPS");
  const bool unrolled = std::string(arguments[1]) == "autograd";
  reclab::set_thread_count(1);
  // A tiny one first, so that the code that is paged in does not count.
  differentiate(unrolled, "4", 3);
  const double before = peak_megabytes();
  differentiate(unrolled, arguments[2], 100);
  fmt::print("{}, {} sweeps: {:.1f} MB\n", arguments[1], arguments[2], peak_megabytes() - before);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
