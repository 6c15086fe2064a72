#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "cli/connect4/settings.h"
#include "cli/progress.h"

namespace qd::cli {

/// Engines for jobs that run side by side. They divide the memory and the threads among them, and
/// show together how far they have searched.
class EnginePool {
 public:
  /// For no more than `mostJobs` at a time.
  EnginePool(const Connect4Settings& settings, int mostJobs, Progress& progress);

  /// How many jobs may run at a time.
  int Size() const { return size_; }
  /// Lends a job an engine that no other is using.
  void Lend(const std::function<void(connect4::Engine&)>& job);

 private:
  connect4::Engine Take();

  int size_;
  connect4::EngineOptions options_;
  Progress& progress_;
  std::atomic<std::int64_t> positions_ = 0;
  std::mutex mutex_;
  std::vector<connect4::Engine> idle_;
};

}  // namespace qd::cli
