#pragma once

// Clues on cells, between cells, and outside the grid.

#include "sudoku/variant_generator/draft.h"

namespace qd::sudoku::variants::setting {

/// A random grid has few pairs that add up to 5 or 10, and its diagonals have middling sums that
/// say little. So this adds some such clues of a mix, and changes the solution to fit.
void PlantMarks(Draft& draft, Mix mix, Random& random);

/// Adds the dots, Xs and Vs, parities and outside sums of a mix, as the solution has them.
void ReadMarks(Draft& draft, Mix mix, Random& random);

}  // namespace qd::sudoku::variants::setting
