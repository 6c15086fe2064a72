#pragma once

#include <span>
#include <vector>

#include "common/random.h"
#include "sudoku/generator/symmetry.h"
#include "sudoku/grid/grid.h"

namespace qd::sudoku {

/// Where a puzzle that need not be minimal stops losing givens.
inline constexpr int ordinaryGivens = 28;

/// A full grid, drawn at random.
Grid RandomSolution(Random& random);

/// Takes groups of givens out of a grid with one solution, in a random order, for as long as that
/// solution stays the only one and at least `leastGivens` remain. With no floor the result is
/// minimal: no further group can go.
Grid RemoveGivens(const Grid& start, Random& random, Symmetry symmetry, int leastGivens = 0);

/// A new puzzle with exactly one solution: minimal, or with at least `ordinaryGivens` givens.
Grid MakePuzzle(Random& random, Symmetry symmetry, bool minimal);

/// For each of `randoms`, the puzzle that RandomSolution and then RemoveGivens make from it.
/// Given some hundreds, this is several times as fast as making them one by one.
std::vector<Grid> MakePuzzles(std::span<Random> randoms, Symmetry symmetry, int leastGivens = 0);

}  // namespace qd::sudoku
