#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/grid/grid.h"
#include "sudoku/solver/tally.h"
#include "sudoku/solver/vector_path.h"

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

/// What Solve gives for each puzzle, many times as fast once there are some dozens.
std::vector<Answer> SolveAll(std::span<const Grid> puzzles);

/// Looks for up to `limit` solutions of each puzzle. Of several solutions, a tally holds the same
/// one on every path and in every batch only if the limit is 1.
std::vector<SolutionTally> TallyAll(std::span<const Grid> puzzles, std::int64_t limit,
                                    CancelToken cancel = {}, VectorPath path = DefaultVectorPath());

}  // namespace qd::sudoku
