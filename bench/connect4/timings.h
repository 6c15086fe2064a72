#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <string>
#include <vector>

#include "connect4/board/notation.h"

namespace qd::connect4::bench {

/// The processor time of single calls, which other work on the machine disturbs least.
class Timings {
 public:
  template <typename Call>
  void Time(const Board& board, Call call) {
    Time(FormatMoves(board), call);
  }

  template <typename Call>
  void Time(const std::string& input, Call call) {
    const std::clock_t start = std::clock();
    call();
    times_.emplace_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, input);
  }

  void Print(std::string_view what) {
    std::sort(times_.begin(), times_.end());
    const auto percentile = [&](std::size_t rank) {
      return times_[(times_.size() * rank + 99) / 100 - 1].first;
    };
    fmt::print("{} {}: median {:.1f} ms, 95th percentile {:.0f} ms, worst {:.0f} ms (after {})\n",
               times_.size(), what, percentile(50), percentile(95), percentile(100),
               times_.back().second);
  }

 private:
  std::vector<std::pair<double, std::string>> times_;
};

}  // namespace qd::connect4::bench
