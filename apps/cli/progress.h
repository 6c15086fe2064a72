#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

namespace qd::cli {

/// The line that Progress shows: a bar where `total` is known, else a count.
std::string ProgressLine(std::string_view label, std::int64_t done, std::int64_t total);

/// Shows how far long work has come, on stderr, if that is a terminal. Short work shows nothing.
/// Any thread may call it.
class Progress {
 public:
  Progress();
  ~Progress() { Clear(); }

  /// Reports `done` of `total` parts, or with a total of 0, `done` so far.
  void Update(std::string_view label, std::int64_t done, std::int64_t total = 0);
  /// Takes the line off the screen, as before printing a result. The next update brings it back.
  void Clear();

 private:
  const bool enabled_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point nextDraw_;
  bool shown_ = false;
};

}  // namespace qd::cli
