#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sudoku/board/digit_grid.h"
#include "sudoku/board/digit_mask.h"
#include "sudoku/board/region.h"

namespace qd::sudoku::course {

/// A row, a column or a box of a board of any size.
struct Unit {
  RegionKind kind = RegionKind::Row;
  /// From 1.
  int number = 0;
  SpotSet cells;

  /// Such as `row 3`, within a sentence.
  std::string InWords() const;
};

/// A set of the ways in which a digit is found without notes.
using Ways = unsigned;
/// Its cell is the last empty one of a unit.
inline constexpr Ways byLastCell = 1;
/// It has no other place in the box, or in the row or the column.
inline constexpr Ways byBox = 2;
inline constexpr Ways byLine = 4;
/// Its cell sees every other digit.
inline constexpr Ways byCell = 8;
inline constexpr Ways byAnyWay = 15;

/// What the digits on a board with boxes show at sight. The coaches stop at the first reason for a
/// digit, and a drill must know them all.
class Sight {
 public:
  Sight(const variants::Rules& rules, const DigitGrid& values);

  const DigitGrid& Values() const { return values_; }
  const SpotSet& Blanks() const { return blanks_; }
  /// Writes a digit, or with 0 rubs one out.
  void Set(SpotDigit entry);

  /// The row, the column and the box of a cell.
  std::array<Unit, 3> UnitsOf(Spot cell) const;
  const Unit& BoxOf(Spot cell) const { return units_[indexes_[cell][2]]; }
  SpotSet Peers(Spot cell) const;
  DigitMask DigitsIn(const SpotSet& cells) const;
  /// The digits that a blank cell does not see; none for a filled one.
  DigitMask Fitting(Spot cell) const;
  /// The blank cells of a unit that do not see the digit.
  SpotSet Places(int digit, const Unit& unit) const;

  /// Every way that gives this digit.
  Ways WaysTo(SpotDigit entry) const;
  /// The unit in which one of these ways gives it; of several, the fullest. None by its cell alone.
  std::optional<Unit> UnitFor(SpotDigit entry, Ways ways) const;
  /// The digits that any of these ways gives, in reading order.
  std::vector<SpotDigit> Singles(Ways ways) const;
  /// Whether these ways alone fill the board.
  bool Finishes(Ways ways) const;

 private:
  Ways WaysIn(SpotDigit entry, const Unit& unit) const;

  DigitGrid values_;
  SpotSet blanks_;
  std::vector<Unit> units_;
  /// The digits of each of units_.
  std::vector<DigitMask> held_;
  PerSpot<std::array<int, 3>> indexes_;
};

}  // namespace qd::sudoku::course
