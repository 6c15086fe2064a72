#pragma once

#include <vector>

#include "sudoku/review/teacher.h"

namespace qd::sudoku::review {

/// What the lack of each technique has cost the player.
class Needs {
 public:
  struct Need {
    Duration cost{0};
    int times = 0;
    /// Where it cost most.
    Example example;
    Duration dearest{0};
  };

  /// What a mistake, a guess or a hint is taken to cost.
  static constexpr Duration slip = std::chrono::minutes(1);

  void Add(const Example& lacked, Duration cost);
  /// The one that cost most, and among equals the easiest; null if there is none.
  const Need* Greatest() const;

 private:
  std::vector<Need> needs_;
};

}  // namespace qd::sudoku::review
