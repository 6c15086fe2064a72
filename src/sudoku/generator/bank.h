#pragma once

#include <string_view>
#include <vector>

#include "common/random.h"
#include "sudoku/coach/technique.h"
#include "sudoku/grid/grid.h"

// The puzzles that are built in. tools/bank makes them all.
namespace qd::sudoku {

/// The text of data/puzzles.txt: a `PUZZLE,SOLUTION` line for each puzzle, the easiest first.
std::string_view ShippedPuzzles();

/// Rotationally symmetric puzzles for a technique that is too rare to look for while someone
/// waits. None for a common one.
std::vector<Grid> BankedPuzzles(const Technique& technique);

/// The same puzzle in logic with other digits, rows and columns. It keeps a rotational symmetry.
Grid Disguise(const Grid& puzzle, Random& random);

}  // namespace qd::sudoku
