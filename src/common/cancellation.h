#pragma once

#include <atomic>
#include <exception>

namespace qd {

/// What long work throws when it was asked to stop.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

/// The asking end of a cancellation. Safe to use from another thread or a signal handler.
class CancelSource {
 public:
  /// Asks the work to stop.
  void Cancel() { requested_.store(true, std::memory_order_relaxed); }
  /// Whether it was asked.
  bool Requested() const { return requested_.load(std::memory_order_relaxed); }

 private:
  std::atomic<bool> requested_ = false;
};

/// The working end of a cancellation, passed by value. The default one never asks to stop.
class CancelToken {
 public:
  CancelToken() = default;
  /// `source` must outlive the token.
  explicit CancelToken(const CancelSource& source) : source_(&source) {}

  /// Whether the work should stop.
  bool Requested() const { return source_ != nullptr && source_->Requested(); }
  /// Throws Cancelled if the work should stop.
  void ThrowIfRequested() const {
    if (Requested()) throw Cancelled();
  }

 private:
  const CancelSource* source_ = nullptr;
};

}  // namespace qd
