#pragma once

#include <array>
#include <cstdint>

#include "sudoku/board/digit_mask.h"
#include "sudoku/board/spot.h"

namespace qd::sudoku {

/// The part that a candidate plays in the hint on show.
enum class HintMark : std::uint8_t { None, Pattern, On, Off, Fin, Place, Eliminate };

/// The part that a cell plays in it.
enum class HintShade : std::uint8_t { None, Area, Pattern, Mistake };

/// All that a cell shows. A front end draws this and decides nothing.
struct CellLook {
  int value = 0;
  bool given = false;
  bool clash = false;
  bool wrong = false;
  /// Empty under a value. A hint that speaks of the cell's candidates shows them here.
  DigitMask centre;
  DigitMask corner;
  int colour = 0;
  /// At the index digit - 1.
  std::array<std::uint8_t, largestSize> noteColours{};
  /// In the view of one digit: whether it can still go here.
  bool possible = false;
  bool selected = false;
  bool cursor = false;
  /// Whether the cell cannot hold the same digit as the cursor's.
  bool peer = false;
  /// The highlighted digit if it is this cell's value or among its notes, else 0.
  int highlight = 0;
  HintShade shade = HintShade::None;
  /// At the index digit - 1. A marked digit is always among the centre notes.
  std::array<HintMark, largestSize> marks{};
  /// Whether it belongs to the rule that the player points at.
  bool lit = false;
  /// The game is paused, and nothing else is set.
  bool hidden = false;

  bool operator==(const CellLook&) const = default;
};

}  // namespace qd::sudoku
