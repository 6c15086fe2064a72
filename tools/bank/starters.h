#pragma once

#include <string>

namespace qd::sudoku {

/// The text of data/puzzles.txt: a puzzle four moves from its end, then three of each level.
std::string StarterPuzzles();

}  // namespace qd::sudoku
