#include "common/clock.h"

#include <fmt/core.h>

namespace qd {

Duration SteadyNow() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

std::string FormatDuration(Duration duration) {
  const auto seconds = duration.count() / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void Stopwatch::Reset(Duration elapsed) {
  counted_ = elapsed;
  runningSince_.reset();
}

void Stopwatch::Run(bool running) {
  if (running == runningSince_.has_value()) return;
  Reset(Elapsed());
  if (running) runningSince_ = now_();
}

Duration Stopwatch::Elapsed() const {
  return runningSince_ ? counted_ + (now_() - *runningSince_) : counted_;
}

}  // namespace qd
