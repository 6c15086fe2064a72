#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sudoku/rules/rules.h"

namespace qd::sudoku::variants {

/// A digit for each cell, or 0 for a blank.
using Values = std::vector<std::uint8_t>;

/// One character a cell: see DigitSymbol.
std::string ToLine(const Values& values);

/// A puzzle of any rules, and how far someone has got with it. Each list has an item for each cell.
struct Puzzle {
  Rules rules;
  Values givens;
  /// The player's digits.
  Values entries;
  /// The player's notes; none where the player has not narrowed a cell down.
  std::vector<Digits> notes;
  /// Someone's own text, in UTF-8: never markup, and not safe on a terminal as it is.
  std::string title;
  std::string author;
  /// The rules in the setter's words, which may say more than `rules` does.
  std::string prose;
  /// The setter's own drawings, which bind nothing: members of an f-puzzles object, as JSON.
  std::string drawings;
  /// A solution that came with the puzzle, not yet checked; else empty.
  Values solution;

  /// An empty grid with Rules::OfSize.
  static Puzzle OfSize(int size);

  /// What each cell may hold by its given alone.
  std::vector<Digits> Candidates() const;
  /// The same, where the player's notes and digits bind too.
  std::vector<Digits> NotedCandidates() const;

  bool operator==(const Puzzle&) const = default;
};

}  // namespace qd::sudoku::variants
