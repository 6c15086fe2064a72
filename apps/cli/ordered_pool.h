#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace qd::cli {

/// Runs jobs on several threads and delivers their results in the order of submission, each as
/// soon as its turn has come. Only a few jobs are under way at a time, which bounds the memory.
class OrderedPool {
 public:
  /// Hands over a job's result. No two deliveries run at the same time.
  using Delivery = std::function<void()>;
  using Job = std::function<Delivery()>;

  /// The submitter is one of the `threads`: it runs jobs whenever it would have to wait for them.
  /// No job should hold more than `largestJob` items.
  OrderedPool(int threads, std::int64_t largestJob);
  /// Waits for the jobs that are running, and drops the others.
  ~OrderedPool();

  /// How many items to put in the next job: enough to make up for the cost of a job, and few
  /// enough to keep results flowing and every thread busy. It follows the time that jobs take.
  std::int64_t JobSize() const { return jobSize_.load(std::memory_order_relaxed); }

  /// Adds a job of `items` items, once there is room. Throws what an earlier job threw.
  void Submit(std::int64_t items, Job job);
  /// Waits until every result is delivered. Throws what a job or a delivery threw.
  void Drain();

 private:
  struct Slot {
    std::int64_t items = 0;
    Job job;
    Delivery delivery;
  };

  Delivery RunTimed(std::int64_t items, const Job& job);
  void Work();
  void RunNext(std::unique_lock<std::mutex>& lock);
  void DeliverFinished(std::unique_lock<std::mutex>& lock);
  void HelpUntil(std::unique_lock<std::mutex>& lock, std::size_t mostSlots);

  const std::size_t threads_;
  const std::int64_t largestJob_;
  std::atomic<std::int64_t> jobSize_ = 1;

  std::mutex mutex_;
  std::condition_variable jobAdded_;
  std::condition_variable slotFreed_;
  std::deque<Slot> slots_;
  /// How many of the slots, from the front, a thread has taken.
  std::size_t taken_ = 0;
  bool delivering_ = false;
  bool stopping_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> workers_;
};

}  // namespace qd::cli
