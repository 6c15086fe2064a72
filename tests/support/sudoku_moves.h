#pragma once

#include "sudoku/game/edits.h"
#include "sudoku/game/game.h"
#include "sudoku/game/new_game.h"
#include "support/puzzles.h"

namespace qd::test {

/// A new game on a puzzle of 81 characters.
inline sudoku::GameRecord RecordOf(std::string_view puzzle = easyPuzzle) {
  return sudoku::GameFrom({.givens = sudoku::Grid::FromLine(puzzle)});
}

/// The digit that belongs in a cell.
inline int Truth(const sudoku::Game& game, sudoku::Spot cell) {
  return game.Record().puzzle.SolutionFor(game.Values())[cell];
}

/// Writes a digit, without cleaning notes.
inline bool Enter(sudoku::Game& game, sudoku::Spot cell, int digit) {
  return game.Execute(sudoku::edits::Enter(game.GetBoard(), {cell}, digit));
}

/// Fills the first blank cells rightly, as many as there are up to `count`.
inline void PlayRight(sudoku::Game& game, int count = 256) {
  for (const sudoku::Spot cell : game.Values().CellsWith(0)) {
    if (count-- > 0) Enter(game, cell, Truth(game, cell));
  }
}

/// Enters a wrong digit that clashes with nothing, and returns its cell.
inline sudoku::Spot PlayWrong(sudoku::Game& game) {
  const auto candidates = game.Rules().Candidates(game.Values());
  for (const sudoku::Spot cell : sudoku::SpotSet::All(game.Rules().Size())) {
    for (const int digit : candidates[cell] - sudoku::DigitMask{Truth(game, cell)}) {
      if (Enter(game, cell, digit)) return cell;
    }
  }
  throw std::logic_error("every wrong digit would clash");
}

/// The solution of easyPuzzle without its ones and twos, which can then be swapped.
inline std::string AmbiguousPuzzle() {
  std::string puzzle = easySolution;
  for (char& digit : puzzle) digit = digit <= '2' ? '.' : digit;
  return puzzle;
}

}  // namespace qd::test
