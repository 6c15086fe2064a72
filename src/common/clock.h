#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace qd {

using Duration = std::chrono::milliseconds;

/// Tells the time since some fixed moment. Tests hand in their own, so that they need not wait.
using TimeSource = std::function<Duration()>;

/// A time that ignores changes of the system's clock and stands still while the machine sleeps.
Duration SteadyNow();

/// Such as `4:07` or `1:02:03`.
std::string FormatDuration(Duration duration);

/// Adds up the time for which it runs.
class Stopwatch {
 public:
  explicit Stopwatch(TimeSource now = SteadyNow) : now_(std::move(now)) {}

  /// Stops it and sets what it shows.
  void Reset(Duration elapsed);
  /// Starts or stops it.
  void Run(bool running);
  Duration Elapsed() const;

 private:
  TimeSource now_;
  Duration counted_{0};
  std::optional<Duration> runningSince_;
};

}  // namespace qd
