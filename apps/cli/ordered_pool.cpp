#include "cli/ordered_pool.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <chrono>

namespace qd::cli {
namespace {

constexpr std::chrono::nanoseconds idealJobTime = std::chrono::milliseconds(20);
constexpr std::int64_t fastestGrowth = 8;
constexpr std::size_t slotsPerThread = 8;
constexpr std::size_t mostSpareSlots = 64;

/// Moves a new thread off the caller's core, and then leaves it free to run anywhere. A kernel that
/// packs threads onto few cores can take longer to do so than a whole batch takes.
void MoveToAnotherCore([[maybe_unused]] std::thread& thread) {
#ifdef __linux__
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(here, &others);
  pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
  pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
#endif
}

}  // namespace

OrderedPool::OrderedPool(int threads, std::int64_t largestJob)
    : threads_(std::max(threads, 1)), largestJob_(largestJob) {}

OrderedPool::~OrderedPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  jobAdded_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void OrderedPool::Submit(std::int64_t items, Job job) {
  if (threads_ == 1) {
    RunTimed(items, job)();
    return;
  }
  std::unique_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  slots_.push_back({items, std::move(job)});
  if (workers_.size() < std::min(threads_ - 1, slots_.size())) {
    MoveToAnotherCore(workers_.emplace_back([this] { Work(); }));
  }
  jobAdded_.notify_one();
  HelpUntil(lock, threads_ + std::min(threads_ * slotsPerThread, mostSpareSlots));
}

void OrderedPool::Drain() {
  std::unique_lock lock(mutex_);
  HelpUntil(lock, 0);
}

void OrderedPool::HelpUntil(std::unique_lock<std::mutex>& lock, std::size_t mostSlots) {
  while (!failure_ && slots_.size() > mostSlots) {
    if (taken_ < slots_.size()) {
      RunNext(lock);
    } else {
      slotFreed_.wait(lock);
    }
  }
  if (failure_) std::rethrow_exception(failure_);
}

OrderedPool::Delivery OrderedPool::RunTimed(std::int64_t items, const Job& job) {
  const auto start = std::chrono::steady_clock::now();
  Delivery delivery = job();
  const auto taken = std::chrono::steady_clock::now() - start + std::chrono::nanoseconds(1);
  const std::int64_t ideal = items * idealJobTime / taken;
  const std::int64_t most = std::min(std::max(items * fastestGrowth, JobSize()), largestJob_);
  jobSize_.store(std::clamp<std::int64_t>(ideal, 1, most), std::memory_order_relaxed);
  return delivery;
}

void OrderedPool::Work() {
  std::unique_lock lock(mutex_);
  while (true) {
    jobAdded_.wait(lock, [this] { return stopping_ || taken_ < slots_.size(); });
    if (stopping_) return;
    RunNext(lock);
  }
}

void OrderedPool::RunNext(std::unique_lock<std::mutex>& lock) {
  Slot& slot = slots_[taken_++];
  lock.unlock();
  Delivery delivery;
  try {
    delivery = RunTimed(slot.items, slot.job);
  } catch (...) {
    // The failure waits for its turn, so that the results before it are not lost.
    delivery = [failure = std::current_exception()] { std::rethrow_exception(failure); };
  }
  slot.job = nullptr;
  lock.lock();
  slot.delivery = std::move(delivery);
  DeliverFinished(lock);
}

void OrderedPool::DeliverFinished(std::unique_lock<std::mutex>& lock) {
  if (delivering_) return;
  delivering_ = true;
  while (!stopping_ && !slots_.empty() && slots_.front().delivery) {
    const Delivery delivery = std::move(slots_.front().delivery);
    std::exception_ptr failure;
    lock.unlock();
    try {
      delivery();
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    slots_.pop_front();
    --taken_;
    if (failure) {
      failure_ = failure;
      stopping_ = true;
    }
    slotFreed_.notify_one();
  }
  delivering_ = false;
}

}  // namespace qd::cli
