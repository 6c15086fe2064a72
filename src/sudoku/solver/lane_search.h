#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/solver/lanes.h"
#include "sudoku/solver/tally.h"

namespace qd::sudoku::solver {

/// Searches `width` puzzles at a time, one in each lane, for up to `limit` solutions of each.
/// A lane has its own stack of guesses and takes the next puzzle when it is done. Defined for
/// widths of 8, 16 and 32.
template <int width>
std::vector<SolutionTally> SearchInLanes(SweepFunction<width> sweep, std::span<const Grid> puzzles,
                                         std::int64_t limit, CancelToken cancel);

}  // namespace qd::sudoku::solver
