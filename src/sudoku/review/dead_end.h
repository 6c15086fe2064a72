#pragma once

#include <optional>
#include <vector>

#include "sudoku/board/rulebook.h"

namespace qd::sudoku::review {

/// How a wrong digit runs into a wall by singles alone.
struct DeadEnd {
  /// The digits that it forces, in order, without those that the wall does not need.
  std::vector<SpotDigit> forced;
  /// The cell that is left without a digit, or the blanks of a house in which `digit` is left
  /// without a place.
  SpotSet cells;
  int digit = 0;
};

/// `values` hold the wrong digit, and break no rule yet. Nothing if the singles run out first, or
/// go on for longer than anyone would follow.
std::optional<DeadEnd> FindDeadEnd(const Rulebook& rules, const DigitGrid& values);

}  // namespace qd::sudoku::review
