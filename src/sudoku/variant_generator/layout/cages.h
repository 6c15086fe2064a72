#pragma once

// A killer's cages: connected, of two to five cells, and the same after a half turn.

#include "sudoku/grid/level.h"
#include "sudoku/variant_generator/draft.h"

namespace qd::sudoku::variants::setting {

/// Covers the grid with cages. The easier the level, the smaller they are, and the fewer sets of
/// digits their sums allow. False if it finds no way.
bool AddCages(Draft& draft, Level level, Random& random);

/// Cuts a cell's cage and some next to it in another way. False, with no change, if it finds none.
bool RecutCages(Draft& draft, int cell, Level level, Random& random);

/// Joins the cages of two neighbouring cells. False, with no change, if that makes no cage.
bool JoinCages(Draft& draft, int cell, int neighbour);

}  // namespace qd::sudoku::variants::setting
