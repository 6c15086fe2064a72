#pragma once

#include "common/random.h"
#include "sudoku/grid/grid.h"

namespace qd::sudoku {

/// The same puzzle in disguise: its digits relabelled, its bands, stacks, rows and columns
/// reordered, and half the time its rows and columns swapped.
Grid Shuffled(const Grid& grid, Random& random);

}  // namespace qd::sudoku
