#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sudoku/solver/tally.h"

namespace qd::sudoku {

/// The number of solutions, up to `limit`, by plain backtracking that shares no code with the
/// solver.
std::int64_t ReferenceCount(const Grid& puzzle, std::int64_t limit);

/// A search under test.
using BatchSearch =
    std::function<std::vector<SolutionTally>(std::span<const Grid>, std::int64_t limit)>;

/// Runs it with several limits on a seeded mix of grids with no solution, one and many, and
/// expects the reference's counts and true solutions.
void ExpectAgreementWithReference(const BatchSearch& search);

/// The grids of that mix.
const std::vector<Grid>& MixedGrids();

/// A sparse grid without a solution: 1, 2 and 3 have only two cells left in the last box.
Grid CrowdedBox();

}  // namespace qd::sudoku
