#pragma once

#include <optional>
#include <string>

#include "sudoku/grid/grid.h"

namespace qd::sudoku {

/// A puzzle and how far someone has got with it: all that a file or the clipboard can carry.
struct Position {
  Grid givens;
  /// The player's digits; blank wherever there is a given.
  Grid entries;
  /// Notes on blank cells. A blank cell with none is one that the player has not narrowed down.
  std::optional<CandidateGrid> notes;
  /// A solution that came with the puzzle, not yet checked.
  std::optional<Grid> solution;
  /// Someone's own text, in UTF-8: never markup, and not safe on a terminal as it is.
  std::string title;

  /// The givens and the entries together.
  Grid Values() const {
    Grid values = givens;
    for (const Cell cell : entries.Filled()) values.Set(cell, entries[cell]);
    return values;
  }

  /// Makes entries of the values that are not givens.
  void SetValues(const Grid& values) {
    for (const Cell cell : ~givens.Filled()) entries.Set(cell, values[cell]);
  }

  bool operator==(const Position&) const = default;
};

}  // namespace qd::sudoku
