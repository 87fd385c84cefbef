#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

// One pool for the whole process, shared by every run and view.
namespace reclab {

/// Calls task(0) to task(count - 1), in any order and on any thread, the caller's included, with denormals
/// flushed. Returns when all are done, and rethrows the first exception. Many threads may call it at once.
void parallel_for(int64_t count, const std::function<void(int64_t)>& task);

/// parallel_for over pieces of [0, size), for elementwise work. Each begins at a multiple of kChunk.
constexpr size_t kChunk = 4096;
inline void parallel_chunks(size_t size, const std::function<void(size_t begin, size_t end)>& task) {
  parallel_for(static_cast<int64_t>((size + kChunk - 1) / kChunk),
               [&](size_t chunk) { task(chunk * kChunk, std::min(size, (chunk + 1) * kChunk)); });
}

/// While one lives, its thread does its parallel_for tasks itself. With a run on every core, sharing them out
/// would only add waiting.
class WorkAlone {
 public:
  explicit WorkAlone(bool alone);
  WorkAlone(const WorkAlone&) = delete;
  WorkAlone& operator=(const WorkAlone&) = delete;
  ~WorkAlone();

 private:
  bool before_;
};

/// How many threads work on one parallel_for. It starts at the number of cores that we may use.
int thread_count();
/// Call it only while no parallel_for runs.
void set_thread_count(int count);

}  // namespace reclab
