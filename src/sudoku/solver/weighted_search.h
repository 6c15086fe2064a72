#pragma once

#include <cstdint>

#include "common/cancellation.h"
#include "sudoku/solver/tally.h"

namespace qd::sudoku::solver {

/// Finds up to `limit` solutions by a search that learns which constraints fail, and guesses there
/// first. It is slower than the lanes on ordinary puzzles, but goes straight to the contradiction
/// in a sparse grid, which they would meet again under millions of unrelated guesses.
SolutionTally SearchWeighted(const Grid& puzzle, std::int64_t limit, CancelToken cancel);

}  // namespace qd::sudoku::solver
