#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <thread>
#include <utility>

#include "common/cancellation.h"

namespace qd {

/// Called on a worker's thread when there is news. It should only prompt the interface's thread
/// to look, as by posting an event.
using Wake = std::function<void()>;

/// One piece of work at a time on a thread of its own, so that the interface stays alive.
template <typename Result>
class Task {
 public:
  explicit Task(Wake wake = {}) : wake_(std::move(wake)) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { Cancel(); }

  /// Starts work, after cancelling any that is under way.
  void Start(std::function<Result(CancelToken)> work) {
    Cancel();
    run_ = std::make_unique<Run>();
    thread_ = std::thread([run = run_.get(), work = std::move(work), wake = wake_] {
      try {
        run->result = work(CancelToken(run->source));
      } catch (...) {
        run->error = std::current_exception();
      }
      run->finished = true;
      if (wake && !run->source.Requested()) wake();
    });
  }

  /// Stops the work, waits until it has stopped, and drops its result.
  void Cancel() {
    if (run_) run_->source.Cancel();
    if (thread_.joinable()) thread_.join();
    run_.reset();
  }

  /// Whether work was started and its result has not been taken.
  bool Busy() const { return run_ != nullptr; }

  /// Blocks until Take has something to give.
  void Wait() {
    if (thread_.joinable()) thread_.join();
  }

  /// The result, once, if the work has ended. Throws what the work threw.
  std::optional<Result> Take() {
    if (!run_ || !run_->finished) return std::nullopt;
    Wait();
    const std::unique_ptr<Run> run = std::move(run_);
    if (run->error) std::rethrow_exception(run->error);
    return std::move(run->result);
  }

 private:
  struct Run {
    CancelSource source;
    std::atomic<bool> finished = false;
    std::optional<Result> result;
    std::exception_ptr error;
  };

  Wake wake_;
  std::unique_ptr<Run> run_;
  std::thread thread_;
};

}  // namespace qd
