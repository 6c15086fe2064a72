#pragma once

#include <optional>
#include <vector>

#include "common/clock.h"
#include "sudoku/board/spot.h"

namespace qd::sudoku {

/// What is kept of a move that was undone, once another has taken its place.
struct UndoneMove {
  std::optional<Duration> at;
  bool helped = false;
  /// How many of the undone moves before it stood when it was made.
  int depth = 0;
  /// The digits that it wrote, with 0 for one that it erased.
  std::vector<SpotDigit> digits;

  bool operator==(const UndoneMove&) const = default;
};

/// How a move came about, for the review. A move from the first release has an empty one.
struct Stamp {
  /// Keeps the cost of saving a move bounded, however much was undone before it.
  static constexpr std::size_t mostUndone = 200;

  /// The game's clock.
  std::optional<Duration> at;
  /// Whether a hint, a check, a revealed cell or the cheat came since the move before.
  bool helped = false;
  /// The moves that were tried in its place, in the order in which they were made.
  std::vector<UndoneMove> undone;

  bool operator==(const Stamp&) const = default;
};

}  // namespace qd::sudoku
