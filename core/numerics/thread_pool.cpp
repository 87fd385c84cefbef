#include "core/numerics/thread_pool.h"

#include <sched.h>
#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace reclab {
namespace {

// Denormals are a hundred times slower, and the mode is per thread: every task must see the same one.
class FlushDenormals {
#if defined(__x86_64__)
 public:
  FlushDenormals() { _mm_setcsr(saved_ | 0x8040U); }
  ~FlushDenormals() { _mm_setcsr(saved_); }

 private:
  unsigned saved_ = _mm_getcsr();
#endif
};

// Waking a sleeping core costs more than the serial part of a training step, so wait awake for that long.
template <class Condition>
void spin_briefly(const Condition& ready) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(400);
  while (!ready() && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
}

struct Job {
  const std::function<void(int64_t)>& task;
  int64_t count;
  int64_t started = 0;
  std::atomic<int64_t> finished = 0;
  std::exception_ptr failure;
};

class Pool {
 public:
  Pool() {
    cpu_set_t cores;
    resize(sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1);
  }

  void resize(int count) {
    workers_.clear();
    for (int i = 1; i < count; ++i)
      workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }

  [[nodiscard]] int size() const { return static_cast<int>(workers_.size()) + 1; }

  void run(Job& job) {
    std::unique_lock lock(mutex_);
    open_.push_back(&job);
    has_work_ = true;
    if (job.count > 1) work_arrived_.notify_all();
    while (job.started < job.count) run_next_task(job, lock);
    const auto done = [&] { return job.finished == job.count; };
    lock.unlock();
    spin_briefly(done);
    lock.lock();
    job_finished_.wait(lock, done);
    if (job.failure) std::rethrow_exception(job.failure);
  }

 private:
  void work(const std::stop_token& stop) {
    const auto has_work = [this] { return has_work_.load(); };
    std::unique_lock lock(mutex_);
    while (work_arrived_.wait(lock, stop, has_work)) {
      run_next_task(*open_.front(), lock);
      if (has_work_) continue;
      lock.unlock();
      spin_briefly(has_work);
      lock.lock();
    }
  }

  void run_next_task(Job& job, std::unique_lock<std::mutex>& lock) {
    const int64_t index = job.started++;
    if (job.started == job.count) {
      std::erase(open_, &job);
      has_work_ = !open_.empty();
    }
    std::exception_ptr failure = job.failure;
    lock.unlock();
    try {
      [[maybe_unused]] const FlushDenormals flush;
      if (!failure) job.task(index);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (!job.failure) job.failure = failure;
    if (++job.finished == job.count) job_finished_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  std::condition_variable job_finished_;
  std::vector<Job*> open_;
  std::atomic<bool> has_work_ = false;
  std::vector<std::jthread> workers_;
};

thread_local bool works_alone = false;

Pool& pool() {
  static Pool instance;
  return instance;
}

}  // namespace

void parallel_for(int64_t count, const std::function<void(int64_t)>& task) {
  if (count <= 0) return;
  if (works_alone) {
    [[maybe_unused]] const FlushDenormals flush;
    for (int64_t index = 0; index < count; ++index) task(index);
    return;
  }
  Job job{task, count};
  pool().run(job);
}

WorkAlone::WorkAlone(bool alone) : before_(std::exchange(works_alone, alone)) {}

WorkAlone::~WorkAlone() { works_alone = before_; }

int thread_count() { return pool().size(); }

void set_thread_count(int count) { pool().resize(count); }

}  // namespace reclab
