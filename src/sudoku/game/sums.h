#pragma once

#include <optional>
#include <vector>

#include "sudoku/game/board_state.h"

// The arithmetic that a player would otherwise do in the margin.
namespace qd::sudoku {

/// What is known of the sum of some cells: their digits, and the cages that lie wholly among them.
struct KnownSum {
  int sum = 0;
  /// The blank cells that it leaves out.
  int open = 0;

  bool operator==(const KnownSum&) const = default;
};

KnownSum SumOf(const SpotSet& cells, const BoardState& board, const Rulebook& rules);

/// A cage that has a sum.
struct SumCage {
  /// That of its view, from 1.
  int number = 0;
  int sum = 0;
  SpotSet cells;
};

/// The smallest of those that hold the cell.
std::optional<SumCage> SumCageAt(Spot cell, const Rulebook& rules);

/// The sets of digits, lowest first, that make the cage's sum, have the digits that stand in it,
/// and leave no blank cell and no digit without a partner among the candidates.
std::vector<DigitMask> SetsFor(const SumCage& cage, const BoardState& board, const Rulebook& rules);

}  // namespace qd::sudoku
