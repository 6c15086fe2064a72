#pragma once

#include <cstdint>

#include "sudoku/grid/grid.h"

namespace qd::sudoku {

/// What a search for solutions found.
struct SolutionTally {
  /// The number of solutions, but no more than the search's limit.
  std::int64_t count = 0;
  /// The one found first. Blank if there is none.
  Grid solution;
};

}  // namespace qd::sudoku
