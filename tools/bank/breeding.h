#pragma once

#include <cstdint>
#include <vector>

#include "common/random.h"
#include "sudoku/grid/grid.h"

namespace qd::sudoku {

/// A minimal, rotationally symmetric puzzle that shares most givens with this one.
Grid Mutate(const Grid& puzzle, Random& random);

/// Some puzzles far harder than chance gives: of the stock and so many mutations of it, those that
/// best resist forcing nets. Random puzzles fill up a small stock.
std::vector<Grid> BreedHardPuzzles(std::vector<Grid> stock, std::int64_t tries, Random& random);

}  // namespace qd::sudoku
