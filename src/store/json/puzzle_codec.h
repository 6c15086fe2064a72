#pragma once

#include <string>

#include "store/json/field.h"
#include "store/json/json_text.h"
#include "sudoku/game/puzzle.h"

// The members of a Sudoku's state that make its puzzle.
namespace qd::store {

/// StoredGame::puzzle: the givens, and unless the rules are classic a digest of those.
std::string PuzzleKey(const sudoku::DigitGrid& givens);
std::string PuzzleKey(const sudoku::DigitGrid& givens, const sudoku::variants::Rules& rules);

/// Adds them, and returns the puzzle's key.
std::string EncodePuzzle(const sudoku::Puzzle& puzzle, JsonObject& state);

/// Checks the rules, and that the solution is one. Throws BadData.
sudoku::Puzzle DecodePuzzle(const Field& state);

}  // namespace qd::store
