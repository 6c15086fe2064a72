#pragma once

#include <optional>
#include <vector>

#include "connect4/engine/budget.h"
#include "connect4/engine/verdict.h"

namespace qd::connect4 {

/// How far a depth-limited search sees, and what it understands.
struct Sight {
  /// The discs that it looks ahead, the move itself included.
  int depth = 400;
  /// Whether it follows forced replies past that depth, and knows which threats tell in the end.
  bool shrewd = true;
  /// Columns that fall more than this short of the best are not valued precisely.
  int margin = 1 << 20;
};

/// The worth of each column to the mover; none for a full one. A line that lacks one disc is worth
/// 9, and a forced win more than anything else.
using Worths = std::vector<std::optional<int>>;

/// Values the columns of an unfinished game of any shape, by a search that deepens until it reaches
/// its depth or spends its budget. The first two plies are searched whatever the budget.
Worths LookAhead(const Board& board, const Sight& sight, const Budget& budget);

/// Whether a worth stands for a forced win or loss.
bool IsForced(int worth);

/// The verdict, which is never exact, that a worth stands for.
Verdict EstimatedVerdict(const Board& board, int worth);

}  // namespace qd::connect4
