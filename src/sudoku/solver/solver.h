#pragma once

#include <cstdint>

#include "common/cancellation.h"
#include "sudoku/grid/grid.h"

namespace qd::sudoku {

/// How many solutions a puzzle has.
enum class Solutions : std::uint8_t { None, One, Many };

/// What solving a puzzle found.
struct Answer {
  Solutions count = Solutions::None;
  /// One of the solutions, the same on every processor. Blank if there is none.
  Grid solution;

  bool operator==(const Answer&) const = default;
};

/// Solves a puzzle and proves whether the solution is the only one. Clashing givens have none.
Answer Solve(const Grid& puzzle);

/// The number of solutions, or `limit` if there are at least that many.
std::int64_t CountSolutions(const Grid& puzzle, std::int64_t limit, CancelToken cancel = {});

}  // namespace qd::sudoku
