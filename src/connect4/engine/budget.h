#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "common/cancellation.h"

namespace qd::connect4 {

using Seconds = std::chrono::duration<double>;

/// A time limit that is never reached.
inline constexpr Seconds noTimeLimit{1e9};

/// How long a search may go on.
class Budget {
 public:
  /// Starts the clock.
  explicit Budget(Seconds limit = noTimeLimit, CancelToken cancel = {})
      : end_(Clock::now() +
             std::chrono::duration_cast<Clock::duration>(std::min(limit, noTimeLimit))),
        cancel_(cancel) {}

  /// The time that is left.
  Seconds Left() const { return std::max(Seconds(end_ - Clock::now()), Seconds::zero()); }
  /// A budget for a share of the time that is left, and no more than `most`.
  Budget Share(double share, Seconds most = noTimeLimit) const {
    return Budget(std::min(Left() * share, most), cancel_).WithPositions(positions_);
  }
  /// The same budget, for no more than this many positions in each search: a limit that is the
  /// same on every machine.
  Budget WithPositions(std::uint64_t positions) const {
    Budget narrower = *this;
    narrower.positions_ = positions;
    return narrower;
  }
  std::uint64_t Positions() const { return positions_; }
  /// Whether the time is up. Throws Cancelled if the search was asked to stop.
  bool Spent() const {
    cancel_.ThrowIfRequested();
    return Clock::now() >= end_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point end_;
  CancelToken cancel_;
  std::uint64_t positions_ = INT64_MAX;
};

}  // namespace qd::connect4
