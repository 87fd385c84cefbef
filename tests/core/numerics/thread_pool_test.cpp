#include "core/numerics/thread_pool.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <limits>
#include <thread>

namespace reclab {
namespace {

class ThreadPool : public ::testing::TestWithParam<int> {
 public:
  ThreadPool() { set_thread_count(GetParam()); }
  ~ThreadPool() override { set_thread_count(usual_count_); }

 private:
  int usual_count_ = thread_count();
};

void expect_each_index_once(int64_t count) {
  std::vector<std::atomic<int>> calls(count);
  parallel_for(count, [&](int64_t index) { ++calls.at(index); });
  EXPECT_EQ(std::count(calls.begin(), calls.end(), 1), count);
}

/// Runs one task on every thread of the pool: each waits until all have begun.
void on_every_thread(const std::function<void()>& task) {
  std::latch begun(thread_count());
  parallel_for(thread_count(), [&](int64_t) {
    begun.arrive_and_wait();
    task();
  });
}

TEST_P(ThreadPool, CallsEachIndexOnce) {
  for (const int count : {0, 1, 2, 3, 1001}) expect_each_index_once(count);
}

TEST_P(ThreadPool, UsesAsManyThreadsAsItIsGiven) {
  std::atomic<int> together = 0;
  on_every_thread([&] { ++together; });
  EXPECT_EQ(together, GetParam());
}

TEST_P(ThreadPool, ServesSeveralCallersAtOnce) {
  std::vector<std::jthread> callers(4);
  for (std::jthread& caller : callers) {
    caller = std::jthread([] {
      for (int count = 0; count < 100; ++count) expect_each_index_once(count);
    });
  }
}

TEST_P(ThreadPool, MayBeCalledFromItsOwnTasks) {
  parallel_for(5, [](int64_t) { parallel_for(4, [](int64_t) { expect_each_index_once(9); }); });
}

TEST_P(ThreadPool, RethrowsOnceAllTasksHaveEndedAndGoesOn) {
  std::atomic<int> thrown = 0;
  const auto fail = [&] {
    ++thrown;
    throw std::range_error("failed");
  };
  EXPECT_THROW(on_every_thread(fail), std::range_error);
  EXPECT_EQ(thrown, GetParam());
  EXPECT_THROW(parallel_for(3, [&](int64_t) { parallel_for(100, [&](int64_t) { fail(); }); }),
               std::range_error);
  expect_each_index_once(100);
}

TEST_P(ThreadPool, LeavesAThreadThatWorksAloneToItself) {
  {
    const WorkAlone alone(true);
    expect_each_index_once(100);
    const std::thread::id caller = std::this_thread::get_id();
    parallel_for(10'000, [&](int64_t) { EXPECT_EQ(std::this_thread::get_id(), caller); });
  }
  on_every_thread([] {});
}

#if defined(__x86_64__)
TEST_P(ThreadPool, FlushesDenormalsInTasksOnly) {
  const auto flushes = [] {
    const volatile float smallest_normal = std::numeric_limits<float>::min();
    const volatile float half = smallest_normal / 2;
    return half == 0;
  };
  on_every_thread([&] { EXPECT_TRUE(flushes()); });
  const WorkAlone alone(true);
  parallel_for(1, [&](int64_t) { EXPECT_TRUE(flushes()); });
  EXPECT_FALSE(flushes());
}
#endif

INSTANTIATE_TEST_SUITE_P(Threads, ThreadPool, ::testing::Values(1, 2, 5));

}  // namespace
}  // namespace reclab
