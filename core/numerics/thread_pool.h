#pragma once

#include <cstdint>
#include <functional>

// One pool for the whole process, shared by every run and view.
namespace reclab {

/// Calls task(0) to task(count - 1), in any order and on any thread, the caller's included, with denormals
/// flushed. Returns when all are done, and rethrows the first exception. Many threads may call it at once.
void parallel_for(int64_t count, const std::function<void(int64_t)>& task);

/// How many threads work on one parallel_for. It starts at the number of cores that we may use.
int thread_count();
/// Call it only while no parallel_for runs.
void set_thread_count(int count);

}  // namespace reclab
