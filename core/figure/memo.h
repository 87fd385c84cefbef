#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <utility>

namespace reclab {

/// The last few results of a costly function, so that the views of one scene share one computation. It takes
/// no lock while it computes.
template <class Key, class Result, size_t kMostEntries = 4>
class Memo {
 public:
  template <class Compute>
  std::shared_ptr<const Result> get(const Key& key, const Compute& compute) {
    std::unique_lock lock(mutex_);
    for (const auto& [held, result] : entries_) {
      if (held == key) return result;
    }
    lock.unlock();
    auto result = std::make_shared<const Result>(compute());
    lock.lock();
    if (entries_.size() == kMostEntries) entries_.pop_back();
    entries_.emplace_front(key, result);
    return result;
  }

 private:
  std::mutex mutex_;
  std::deque<std::pair<Key, std::shared_ptr<const Result>>> entries_;
};

}  // namespace reclab
